# La galería de niveles y el laberinto del día.

## La galería

gallery =
    .level = Nivel
    .edit = Editar
    .share = Compartir
    .rename = Renombrar
    .copy = Copiar
    .delete = Borrar
    .copy-of = { $name } (copia)
    .unplayable = Todavía no se puede jugar.
    .drop = Para agregar un nivel, arrastra aquí su archivo o guárdalo en { $folder }
    .folder = Para agregar un nivel, guarda su archivo en { $folder }
    .browser = Para agregar un nivel, arrastra aquí su archivo o usa el botón de la carpeta. Este navegador lo guardará.
gallery-new = Nivel nuevo
    .text = Dibuja tu propio nivel, o empieza con uno que haga el generador.
    .button = Abrir el editor
gallery-paste = Pegar un código
    .text = ¿Alguien te envió un nivel? Pega su enlace o su código y juégalo.
    .button = Pegar
gallery-rename = Renombrar el nivel
    .ask = Escribe su nuevo nombre. Conservará sus récords.
    .empty = El nombre necesita al menos un carácter.
gallery-delete = ¿Borrar este nivel?
    .text = Se borrará su archivo y no podrás recuperarlo.
gallery-failure =
    .rename = No se pudo renombrar: { $reason }.
    .copy = No se pudo copiar el nivel: { $reason }.
    .delete = No se pudo borrar el nivel: { $reason }.

## Récords y medallas

best = Récord: { $score }
    .new-score = ¡Nuevo récord!
    .new-time = ¡Nuevo récord de tiempo: { $time }!
medal =
    .bronze = Bronce
    .silver = Plata
    .gold = Oro
medal-goal =
    .bronze = Supera el nivel
    .silver = No pierdas vidas
    .gold = Y hazlo en { $time }
medal-won =
    .bronze = ¡Medalla de bronce!
    .silver = ¡Medalla de plata!
    .gold = ¡Medalla de oro!
medal-next =
    .bronze = Para la de plata, no pierdas ninguna vida.
    .silver = Para la de oro, hazlo en { $time } o menos.
    .gold = Sin perder vidas y en { $time } o menos.

## El laberinto del día

daily = Laberinto del día
    .text = Un laberinto nuevo cada día, igual para todos.
    .about =
        { $date } · { $difficulty }
        Hoy es el mismo para todos.
    .new = ¡Nuevo!
    .due = Aún sin superar
    .done = ¡Superado! · { $count }
    .streak =
        { $count ->
            [one] Racha: 1 día
           *[other] Racha: { $count } días
        }
    .longest = máxima: { $count }
daily-difficulty =
    .easy = Fácil
    .normal = Normal
    .hard = Difícil
