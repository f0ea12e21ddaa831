## Pantallas

arcade = Laberinto
playing = Jugando
paused = En pausa
resume = Continuar
manual = Manual
restart = Reiniciar
leave = Salir
end-game = Terminar partida
new-game = Nueva partida
start-page = Volver al inicio
ready = ¡Prepárate!
score = Puntaje
won = ¡Felicidades!
lost = Fin de la partida
time-played = Tiempo de juego: { $time }
play-mode = Jugar · { $mode }
own-level = Tu nivel
yes = Sí
no = No
previous = Anterior
next = Siguiente
confirm = ¿Confirmas?
    .new = ¿Empezar una partida nueva?
    .replaced = Perderás esta partida guardada:
    .unsaved = No se pudo guardar, así que la perderás.
    .restart = ¿Reiniciar la partida?
    .leave = ¿Salir de la partida?
    .end = ¿Terminar la partida?
    .text = No podrás retomarla.
    .no = No, volver
manual-rules = Cómo se juega
manual-more = Más formas de jugar
manual-keys = Teclas
continue = Continuar
    .text = La partida se guarda mientras juegas. Puedes continuar desde la pantalla de inicio.
    .saved = La partida está guardada.
    .loading = Cargando la partida
    .refused = La partida guardada está dañada y no se puede continuar. Una partida nueva la reemplazará.
    .newer = Esa partida guardada necesita una versión más reciente de Laberinto.
    .leave = Guardar y salir
world = Mundo inicial
    .reached = Mundo nuevo: { $world }. Desde ahora puedes elegirlo en la pantalla de inicio.
date = { $day } { $month } { $year }
    .months = ene feb mar abr may jun jul ago sep oct nov dic

## El Top 10

top = Top 10
    .name = Nombre
    .time = Tiempo
    .date = Fecha
    .other = Otros juegos
    .empty = Todavía no hay nadie. ¡Estrena la tabla!
    .best = Récord: { $score } · { $name }
    .no-best = Récord: 0
    .unranked = { $stage } · no cuenta para el Top 10
    .speed = Velocidad
    .slowed = velocidad al { $count } %
    .earned = ¡Puesto { $count } del Top 10!
name = Tu nombre
    .nobody = Jugador
    .place = ¡Puesto { $count }!
    .ask = Escribe tu nombre
    .add = Agregar
    .case = Mayúsculas
    .rub-out = Borrar
    .done = Listo
    .sign = Poner tu nombre
    .skip = Omitir

## Repeticiones, demostraciones y práctica

replay = Repetición
    .text = Vuelve a ver tu última partida, o cualquiera del Top 10.
    .watch = Ver
    .last = Última partida
    .seek = Saltar
    .speed = Velocidad
    .step = Paso a paso
    .end = Fin
    .again = Otra vez
    .loading = Cargando la repetición
    .length = { $game }, { $time } de juego
    .cancel = Cancelar
    .missing = No hay repetición de esa partida.
    .refused = No se puede ver: { $reason }.
refusal =
    .too-large = el archivo ocupa más de { $most } MiB, demasiado para ser una repetición
    .not-a-replay = el archivo no es una repetición de Laberinto
    .cut-short = la repetición está incompleta
    .altered = la repetición está alterada o dañada
    .newer = la repetición es de una versión más reciente de Laberinto
    .diverged = la repetición no coincide con su suma de control en el tic { $tick }
demo = Demostración
    .text = Demostración: juega la CPU
practice = Práctica
    .text = Rebobina si te equivocas. No cuenta para el Top 10.
    .start = Practicar
    .key = Rebobinar (al practicar)

## Las opciones

options = Opciones
    .change = Cambiar
    .language = Idioma / Language
    .own-language = Español
    .on = Activado
    .off = Desactivado
    .music = Música
    .effects = Efectos
    .percent = { $count } %
    .calm = Menos destellos y sacudidas
    .general = General
    .assists = Ayudas
    .controls = Controles
    .speed = Velocidad del juego
    .speed-note = Con menos del 100 % de velocidad, tu puntaje lleva una marca en el Top 10.
    .contrast = Alto contraste
    .contrast-note = Los fondos son lisos; los personajes y los peligros llevan contorno.
    .view = Vista
    .view-automatic = Automática
    .view-whole = Todo el tablero
    .view-close = De cerca
    .view-note = La vista de cerca te sigue. Las flechas del borde avisan del peligro.
    .keyboard = Teclado
    .shared = Teclado compartido
    .pad = Gamepad
rebind =
    .advice = Elige una tecla o un botón para cambiarlo, o + para agregar otro.
    .ask = Presiona una tecla o un botón, o espera { $count } s para cancelar.
    .swapped = Ya estaba en uso, así que «{ $action }» pasa a { $key }.
    .taken = Ya estaba en uso, así que «{ $action }» se queda sin alternativa.
    .refused = { $key } ya es la tecla principal de «{ $action }». Elige otra.
    .shared = W, A, S y D no sirven para moverse en los juegos donde { $key } es «{ $action }».
    .clear = Quitar
    .left-hand = Mano izquierda
    .left-hand-note = En todos los juegos te mueves con W, A, S y D o con las flechas. Detonas con E.
    .left-hand-offer = Para moverte con W, A, S y D, elige Opciones → Teclado → Mano izquierda.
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
    .second-up = Arriba (J2)
    .second-down = Abajo (J2)
    .second-left = Izquierda (J2)
    .second-right = Derecha (J2)
    .second-bomb = Bomba (J2)
    .second-detonate = Detonar (J2)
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
    .plugged = Gamepad conectado.
    .unplugged = Gamepad desconectado.
saved =
    .unknown-mode = scores.json tiene puntajes de { $mode }, un juego o modo que no tiene Top 10. Se conservan, pero no se muestran.
    .set-aside = Un archivo guardado estaba dañado. Se recuperó lo que se pudo y el original ahora se llama { $file }.
    .newer = { $file } es de una versión más reciente de Laberinto. No se guardará nada en ese archivo.
    .unreadable = No se puede leer { $file }: { $reason }. El archivo no se modificará.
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
key-enter = Enter
key-escape = Esc
key-space = Espacio

## Los controles de una pantalla táctil

touch =
    .cross = Cruceta
    .bomb = Botón amarillo
    .detonate = Botón morado
    .pause = Botón de la esquina
    .rewind = Mantén su botón
    .store = Toca en la bodega
    .swipe = Desliza el dedo
    .tap = Toca
    .steer = Desliza el dedo por el tablero o usa la cruceta.
    .steer-held = Mantén la cruceta, o desliza el dedo sin levantarlo.

## Lo que hace cada tecla

hint-in-game = En la partida:
hint-move = Mover
hint-also-move = Mover
hint-pause = Pausa
hint-sound = Sonido
hint-fullscreen = Pantalla completa
hint-escape = Pausar o volver
hint-choose = Elegir
hint-accept = Aceptar
hint-back = Volver
hint-play = Jugar
hint-quit = Salir
hint-page = Cambiar de página
hint-continue = Continuar
hint-end = Terminar
hint-again = Jugar otra vez
hint-debug = Vista de depuración
hint-step = Avanzar un tic
hint-paused-step = Avanzar un tic (en pausa)

## La vista de depuración

debug-tick = tic { $tick }
debug-seed = semilla { $seed }
