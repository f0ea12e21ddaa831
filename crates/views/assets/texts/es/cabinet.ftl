## Pantallas

arcade = Laberinto
playing = Jugando
paused = En pausa
resume = Continuar
manual = Manual
restart = Reiniciar
leave = Salir
ready = ¡Prepárate!
score = Puntos
won = ¡Felicidades!
lost = Fin de la partida
time-played = Tiempo de juego: { $time }
play-mode = Jugar · { $mode }
own-level = Tu nivel
yes = Sí
no = No
confirm = ¿Seguro?
    .restart = ¿Reiniciar la partida?
    .leave = ¿Salir de la partida?
    .text = No podrás retomarla.
    .no = No, volver
manual-rules = Cómo se juega
manual-keys = Teclas

## Los diez mejores

top = Top 10
    .name = Nombre
    .time = Tiempo
    .date = Fecha
    .other = Otros juegos
    .empty = Aún no hay nadie. Este puesto te espera.
    .best = Récord: { $score } · { $name }
    .no-best = Récord: 0
    .unranked = Fase { $count } · sin Top 10
name = Tu nombre
    .nobody = Jugador
    .place = ¡Puesto { $count }!
    .ask = Escribe tu nombre
    .add = Añadir
    .case = Mayúsculas
    .rub-out = Borrar
    .done = Listo
    .skip = Omitir

## Repeticiones, demostraciones y práctica

replay = Repetición
    .watch = Ver
    .last = La última partida
    .seek = Saltar
    .speed = Velocidad
    .step = Paso
    .end = Fin
    .again = Otra vez
    .loading = Cargando la repetición
    .length = { $game }, { $time } de juego
    .cancel = Cancelar
    .missing = No hay repetición de esa partida.
    .refused = No se puede ver: { $reason }.
refusal =
    .too-large = el archivo ocupa más de { $most } MiB, y ninguna repetición llega a tanto
    .not-a-replay = el archivo no es una repetición de Laberinto
    .cut-short = la repetición está incompleta
    .altered = la repetición está alterada o dañada
    .newer = la repetición es de una versión más reciente de Laberinto
    .diverged = la repetición no coincide con su suma de control en el tic { $tick }
demo = Demostración
    .text = Demostración: juega la máquina
practice = Práctica
    .key = Rebobinar (en práctica)

## Partidas entre jugadores

lobby = Sala
    .about = De 2 a 4 jugadores, o contra la CPU
    .arena = Arena
    .players = Participantes
    .bots = Nivel de la CPU
    .weak = Fácil
    .fair = Normal
    .strong = Difícil
    .person = Jugador { $count }
    .out = No juega esta vez
    .share = Añadir un segundo jugador en este teclado
    .unshare = Quitar al segundo jugador del teclado
    .join-keys = Unirse con el teclado
    .join-pad = Unirse con un mando
    .second-move = Mover (segundo)
    .start = Empezar
    .over = Fin de la batalla

## Las opciones

options = Opciones
    .change = Cambiar
    .language = Idioma / Language
    .own-language = Español
    .on = Activado
    .off = Desactivado
    .music = Música
    .effects = Efectos
    .percent = { $count } %
    .calm = Menos destellos y temblores
    .keyboard = Teclado
    .shared = Dos en un teclado
    .pad = Mando
rebind =
    .advice = Elige una acción para darle otra tecla u otro botón.
    .ask = Pulsa la tecla o el botón, o espera { $count } s para dejarlo como está.
    .swapped = Ya estaba en uso, así que «{ $action }» pasa a { $key }.
    .reset = Restablecer
action =
    .up = Arriba
    .down = Abajo
    .left = Izquierda
    .right = Derecha
    .bomb = Bomba
    .detonate = Detonar
    .freeze = Congelar
    .shield = Escudo
    .detonator = Armar detonador
    .mega = Armar megabomba
    .second-up = Arriba (segundo)
    .second-down = Abajo (segundo)
    .second-left = Izquierda (segundo)
    .second-right = Derecha (segundo)
    .second-bomb = Bomba (segundo)
    .second-detonate = Detonar (segundo)
    .rewind = Rebobinar
    .pause = Pausa
    .manual = Manual
    .scores = Top 10
    .restart = Reiniciar
    .quit = Salir
    .mute = Sonido
    .fullscreen = Pantalla completa
    .debug = Vista de depuración
    .step = Avanzar un tic

## Avisos

pad =
    .plugged = Se ha conectado un mando.
    .unplugged = Se ha desconectado un mando.
saved =
    .set-aside = Un archivo guardado estaba dañado. Se conserva lo que se pudo leer, y el original se llama ahora { $file }.
    .newer = { $file } es de un Laberinto más reciente. Se deja intacto y no se guardará nada en él.
    .unreadable = No se puede leer { $file }: { $reason }. Se deja intacto.
    .unsaved = No se puede guardar { $file }: { $reason }. Puedes seguir jugando, pero los cambios podrían perderse al salir.

## Lo que dice cada tecla

key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-backspace = Retroceso
key-comma = Coma
key-full-stop = Punto
key-tab = Tab
key-shift = Mayús
key-control = Ctrl
key-enter = Intro
key-escape = Esc
key-space = Espacio

## Lo que hace cada tecla

hint-in-game = En el juego:
hint-move = Mover
hint-pause = Pausa
hint-sound = Sonido
hint-fullscreen = Pantalla completa
hint-escape = Pausar o volver
hint-window = Ventana o pantalla completa
hint-choose = Elegir
hint-accept = Aceptar
hint-back = Volver
hint-play = Jugar
hint-quit = Salir
hint-page = Pasar página
hint-continue = Continuar
hint-again = Jugar otra vez
hint-debug = Vista de depuración
hint-step = Avanzar un tic
hint-paused-step = Avanzar un tic (en pausa)

## La vista de depuración

debug-tick = tic { $tick }
debug-seed = semilla { $seed }
