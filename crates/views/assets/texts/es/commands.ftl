## La ayuda de la línea de comandos

help =
    .about = Un salón de juegos de laberintos, en español e inglés. Sin comando, abre el menú.
    .usage = Uso:
    .commands = Comandos
    .arguments = Argumentos
    .options = Opciones
    .play = Abre la portada de un juego
    .sim = Juega sin ventana y escribe el estado en JSON
    .check = Comprueba archivos de nivel
    .files = Los archivos de nivel
    .replay = Muestra una repetición, la verifica o la exporta como GIF
    .file = La repetición
    .verify = La reproduce sin ventana y escribe su último estado en JSON
    .gif = La exporta como GIF, sin ventana
    .from = Dónde empieza el GIF, en segundos o como 1:05 o 1:02:03 (por defecto: al principio)
    .to = Dónde termina el GIF, en segundos o como 1:05 o 1:02:03 (por defecto: al final)
    .record = Guarda la partida como repetición; si hay varias, la última
    .bot = Juega la máquina, tras los pasos de `--keys`, hasta que acabe la partida
    .scores = Muestra las tablas de los diez mejores
    .json = Las escribe como una sola lista en JSON
    .completions = Escribe las reglas para completar comandos en un intérprete
    .shell = El intérprete de comandos: { $names }
    .man = Escribe la página del manual, en `roff`
    .game = El juego: { $names }
    .mode = El modo de juego (por defecto: `standard`)
    .level = Un archivo de nivel, en lugar del propio del juego
    .stage = La fase en la que empezar (por defecto: 1)
    .seed = El número que decide todo lo que depende del azar
    .keys = Pasos como `right:30 space wait:120 1+2`. Teclas: { $names }
    .ticks = Se detiene tras N tics; un segundo son 60 (por defecto: lo que duren los pasos)
    .every = Escribe también el estado cada N tics
    .screenshot = Guarda el último fotograma como imagen PNG
    .lang = El idioma: es o en (por defecto: el del sistema)
    .mute = Empieza sin sonido
    .fullscreen = Empieza a pantalla completa
    .renderer = Con qué se dibuja la ventana: `auto`, `gpu` o `software` (por defecto: `auto`)
    .data-dir = La carpeta de los datos guardados (o define `LABERINTO_DATA_DIR`)
    .help = Muestra esta ayuda
    .version = Muestra la versión
blank =
    .options = OPCIONES
    .command = COMANDO
    .game = JUEGO
    .mode = MODO
    .file = ARCHIVO
    .folder = CARPETA
    .steps = PASOS
    .time = TIEMPO
    .number = N
    .language = es|en
    .renderer = MÉTODO
    .shell = INTÉRPRETE

## La página del manual

man =
    .games = Juegos
    .name = Nombre
    .summary = un salón con tres juegos de laberintos
    .synopsis = Sinopsis
    .description = Descripción
    .playing = Los juegos son Pac-Man, Bomberman y Tom & Jerry. Las flechas mueven, Intro acepta y Esc vuelve atrás. En una partida, P pausa, H abre su manual y Q sale. También se puede jugar con mando.
    .status = Estado de salida
    .statuses = 0 indica éxito; 1, un archivo incorrecto u otro fallo; y 2, un uso incorrecto.

## Las palabras que abren un mensaje

report =
    .error = error
    .warning = aviso
    .help = ayuda

## Los diez mejores, en un terminal

scores-empty = aún no hay puntuaciones

## Uso incorrecto

usage =
    .see-help = `laberinto --help` muestra los comandos y sus opciones
    .similar = ¿querías decir `{ $similar }`?
    .unknown-command = no existe el comando `{ $word }`
    .unknown-argument = argumento inesperado: `{ $word }`
    .missing = falta `{ $argument }`
    .missing-value = `{ $argument }` necesita un valor
    .not-utf8 = un argumento no es UTF-8 válido
    .repeated = `{ $argument }` aparece más de una vez
    .bad-value = `{ $value }` no es un valor válido para `{ $argument }`
    .one-of = usa uno de estos: { $names }
    .whole-number = usa un número entero entre { $least } y { $most }
    .time = escribe segundos (`12.5`), minutos y segundos (`1:05`) u horas, minutos y segundos (`1:02:03`)
    .empty-span = no hay nada entre `--from` y `--to`
    .span = elige un tramo dentro de la repetición, que dura { $seconds } s
    .same-file = `{ $flag }` sustituiría a `{ $file }`, que esta orden también usa
    .other-file = dale otro nombre
    .too-long = en una repetición caben { $most } tics como máximo
    .no-stage = no existe la fase { $asked }
    .unknown-key = `{ $key }`, en `--keys`, no es una tecla
    .bad-count = el paso `{ $step }`, en `--keys`, no tiene una duración válida
    .step-form = escribe cada paso como `TECLA[+TECLA...][:TICS]`; por ejemplo, `right:30`

## Fallos

failure =
    .read = no se puede leer { $file }: { $reason }
    .write = no se puede escribir { $file }: { $reason }
    .output = no se puede escribir la salida: { $reason }
    .no-display = no hay pantalla en la que abrir una ventana; `laberinto sim` funciona sin ella
    .display-lost = se perdió la conexión con la pantalla
    .refused = archivos que no se pueden jugar: { $refused } de { $all }
    .no-home = no hay carpeta personal; indica una carpeta con `--data-dir`
    .window = falló la ventana: { $reason }
no-gpu =
    .missing = no hay controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica
    .unfit = el controlador de OpenGL es demasiado antiguo, así que la ventana se dibuja sin la tarjeta gráfica
    .failed = falló el controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica
reason =
    .not-found = no existe ese archivo o carpeta
    .denied = permiso denegado
    .folder = es una carpeta
    .irregular = { $file } no es un archivo normal
    .timed-out = se agotó el tiempo de espera
    .full = el disco está lleno
    .quota = el almacenamiento está lleno
    .busy = otro programa lo tiene bloqueado
    .too-large = el archivo es demasiado grande
