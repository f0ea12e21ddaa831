## Qué le pasa a un archivo de nivel y cómo arreglarlo

level-too-large = el archivo ocupa más de { $most } MiB
    .mend = revisa si elegiste el archivo correcto
level-not-text = el archivo no es de texto
    .mend = guarda el nivel como texto sin formato, en UTF-8
level-too-many-rows = el tablero tiene más de { $most } filas
    .mend = quita las filas a partir de aquí
level-too-many-columns = el tablero tiene más de { $most } columnas
    .mend = recorta las filas a partir de esta columna
level-bad-value = el valor de `{ $key }` no es válido
    .mend = escribe un número entero entre { $least } y { $most }
level-no-player = el nivel no tiene jugador
    .mend = pon una `P` donde empieza el jugador
level-nothing-to-eat = en el nivel no hay nada que comer
    .mend = pon al menos un `.` en el tablero
level-food-out-of-reach = hay comida a la que no se puede llegar
    .mend = abre un camino desde `P` o quítala
level-no-door = el nivel no tiene puerta
    .mend = pon una `X` donde quieras esconder la puerta
level-no-rival = una batalla necesita al menos dos jugadores
    .mend = pon una `P` donde empieza cada jugador
level-no-goal = no hay nada que hacer en el nivel
    .mend = agrega un enemigo, un jefe, un farol, una puerta o la clave `survive`
level-boss-needs = no se puede vencer a este jefe en un tablero sin `{ $symbol }`
    .mend = dibuja ese símbolo o elige otro jefe con la clave `boss`
level-boss-has-no-room = el jefe no tiene espacio
    .mend = deja sin muros y sin `P` las ocho casillas que rodean la `Z`
level-no-boss = la clave `boss` no hace nada, porque el tablero no tiene `Z`
    .mend = pon una `Z` donde empieza el jefe o quita la clave
level-goal-shut-in = este símbolo `{ $symbol }` está encerrado entre muros duros
    .mend = abre un camino hasta él o dale una megabomba al jugador
level-extra-boss = hay más de una `Z`: solo cuenta la primera
    .mend = quita esta `Z`
level-door-shut-in = la puerta está encerrada entre muros duros
    .mend = abre un camino hasta ella o dale una megabomba al jugador
level-unknown-symbol = símbolo desconocido `{ $symbol }`: cuenta como casilla vacía
    .mend = usa un espacio o uno de los símbolos de este juego
level-unknown-key = clave desconocida `{ $key }`: se ignora
    .mend = revisa cómo está escrita o quita la línea
level-extra-player = hay más de una `P`: solo cuenta la primera
    .mend = quita esta `P`
level-too-many-players = hay más de { $most } jugadores: solo cuentan los primeros
    .mend = quita esta `P`
level-not-in-battle = `{ $symbol }` no se usa en las batallas
    .mend = cambia los enemigos por espacios y lo demás por `*`
level-unpaired-hole = el agujero `{ $symbol }` no tiene pareja: cuenta como suelo
    .mend = dibuja el símbolo de cada agujero exactamente dos veces
level-too-many-enemies = hay más de { $most } enemigos: los demás se ignoran
    .mend = quita los enemigos a partir de aquí
level-more-warnings = avisos que no se muestran: { $count }
    .mend = corrige los anteriores y vuelve a intentarlo

## La lista de niveles

levels = Niveles
    .picture = Imagen del nivel
    .usual = El juego de siempre
    .loaded = Nivel cargado

## Lo que hay en un nivel

facts =
    .dots =
        { $count ->
            [one] 1 bolita
           *[other] { $count } bolitas
        }
    .big-dots =
        { $count ->
            [one] 1 bolita grande
           *[other] { $count } bolitas grandes
        }
    .ghosts =
        { $count ->
            [one] 1 fantasma
           *[other] { $count } fantasmas
        }
    .starts = { $count } jugadores
    .enemies =
        { $count ->
            [one] 1 enemigo
           *[other] { $count } enemigos
        }
    .soft =
        { $count ->
            [one] 1 muro suave
           *[other] { $count } muros suaves
        }
    .steel =
        { $count ->
            [one] 1 muro de acero
           *[other] { $count } muros de acero
        }
    .tiles =
        { $count ->
            [one] 1 mejora
           *[other] { $count } mejoras
        }
    .cheeses =
        { $count ->
            [one] 1 queso
           *[other] { $count } quesos
        }
    .baskets =
        { $count ->
            [one] 1 canasta
           *[other] { $count } canastas
        }
    .tunnels =
        { $count ->
            [one] 1 túnel
           *[other] { $count } túneles
        }
