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
    .text = Perderás esta partida.
    .no = No, volver
manual-rules = Cómo se juega
manual-keys = Teclas

## Lo que dice cada tecla

key-enter = Intro
key-escape = Esc
key-space = Espacio

## Lo que hace cada tecla

hint-in-game = En el juego:
hint-move = Mover
hint-pause = Pausa
hint-sound = Sonido
hint-fullscreen = Pantalla completa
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
