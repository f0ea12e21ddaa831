## La ayuda de la línea de comandos

help =
    .about = Tres juegos de laberintos, en español y en inglés. Si no se indica un comando, abre el menú.
    .usage = Uso:
    .commands = Comandos
    .arguments = Argumentos
    .options = Opciones
    .play = Abre la pantalla de inicio de un juego
    .sim = Juega sin ventana y muestra el estado en JSON
    .serve = Inicia un servidor de salas en línea, sin ventana
    .serve-listen = La dirección IP y el puerto donde escucha (por defecto: 127.0.0.1:{ $port })
    .site = La carpeta de la versión web, que se envía a los navegadores (por defecto: la que esté instalada o compilada)
    .letter = La primera letra de los códigos de sus salas, con la que un `proxy` lo encuentra (por defecto: A)
    .max-rooms = Cuántas salas admite como máximo (por defecto: { $rooms })
    .trust-proxy = La dirección IP de un `proxy` cuyo `X-Forwarded-For` es de confianza; se puede repetir
    .host = Abre una sala en línea para una batalla o una aventura
    .join = Entra en una sala en línea
    .link = El enlace de la sala
    .server = La URL del servidor donde se abren las salas, en lugar de este equipo
    .listen = La dirección IP y el puerto donde escucha la sala de este equipo (por defecto: la red local, puerto { $port })
    .name = El nombre que ven los demás
    .watch = Entra como espectador
    .host-mode = El modo de juego: `battle` (por defecto) o `adventure`
    .host-bot = La CPU juega una partida sin ventana cuando hay tantas personas como indica `--players`, y se muestra el estado final en JSON
    .join-bot = La CPU juega una partida sin ventana, y se muestra el estado final en JSON
    .edit = Dibuja un nivel en el editor
    .edit-file = El archivo del nivel. Si no existe, se crea al guardar
    .edit-stage = Empieza con una copia de esta fase del juego
    .generate = Genera un nivel nuevo y muestra su archivo
    .size = Su ancho y su alto en casillas, como `31x17` (por defecto: los de los tableros del juego)
    .check = Busca errores en archivos de nivel
    .files = Los archivos de nivel
    .solve = Además, hace que la CPU juegue cada nivel y muestra cuántas veces gana. Si nunca gana, la revisión falla
    .seeds = Cuántas partidas juega la CPU, cada una con su propia semilla (por defecto: 10)
    .first-seed = La semilla de la primera partida de la CPU (por defecto: 0)
    .time-limit = La espera máxima por cada nivel, en segundos o como 1:05 (por defecto: 60)
    .solve-players = Cuántos jugadores maneja la CPU: de 1 a 4 en una aventura (por defecto: 1) y de 2 a 8 en una batalla (por defecto: uno por cada `P`)
    .solve-record = Guarda la victoria más rápida de la CPU como repetición
    .share = Muestra un enlace que contiene un nivel, o su código
    .share-file = El archivo del nivel
    .site-url = La dirección del sitio web que abre el enlace (por defecto: la de las opciones; si no hay ninguna, se muestra el código)
    .code = Muestra solo el código, aunque haya un sitio web
    .open = Abre el enlace o el código de un nivel
    .open-link = El enlace o el código, o un archivo de texto que lo contenga
    .print = Muestra el archivo del nivel, sin abrir una ventana
    .replay = Reproduce una repetición, la verifica o la exporta como GIF
    .file = La repetición
    .verify = La reproduce sin ventana y muestra el estado final en JSON
    .gif = La exporta como GIF, sin ventana
    .from = Dónde empieza el GIF, en segundos o como 1:05 o 1:02:03 (por defecto: al principio)
    .to = Dónde termina el GIF, en segundos o como 1:05 o 1:02:03 (por defecto: al final)
    .record = Guarda la partida como repetición; si hay varias, la última
    .bot = Deja que juegue la CPU, después de los pasos de `--keys`, hasta el final de la partida
    .scores = Muestra el Top 10 de cada juego
    .json = Muestra todos los puntajes en una sola lista JSON
    .completions = Genera el autocompletado para un intérprete de comandos
    .shell = El intérprete de comandos: { $names }
    .man = Genera la página de manual, en formato `roff`
    .game = El juego: { $names }
    .mode = El modo de juego: `standard` (por defecto), `arcade` en Pac-Man, o `adventure` o `battle` en Bomberman
    .level = Un archivo de nivel que reemplaza al nivel del juego
    .stage = La fase inicial (por defecto: 1)
    .seed = La semilla: el número que determina todo lo aleatorio
    .players = Cuántos jugadores participan: de 1 a 4 en una aventura (por defecto: 1) y de 2 a 8 en una batalla (por defecto: 4)
    .set = Una opción del modo; se puede repetir. La aventura tiene `difficulty=easy|normal|hard`. La batalla tiene `items=classic|party`, `teams=1,1,2,2`, `wins=1..5`, `time=30..300`, `revenge=on|off`
    .keys = Pasos como `right:30 space wait:120 1+2`. Teclas: { $names }
    .ticks = Se detiene después de N tics; hay 60 por segundo (por defecto: lo que duren los pasos)
    .every = Muestra también el estado cada N tics
    .screenshot = Guarda el último fotograma como imagen PNG
    .lang = El idioma: es o en (por defecto: el del sistema)
    .mute = Empieza sin sonido
    .fullscreen = Empieza en pantalla completa
    .renderer = Cómo se dibuja la ventana: `auto`, `gpu` o `software` (por defecto: `auto`)
    .data-dir = La carpeta de los datos guardados (también se puede indicar con `LABERINTO_DATA_DIR`)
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
    .size = TAMAÑO
    .option = CLAVE=VALOR
    .language = es|en
    .renderer = MÉTODO
    .shell = INTÉRPRETE
    .address = DIRECCIÓN
    .letter = LETRA
    .link = ENLACE
    .url = URL
    .name = NOMBRE

## La página del manual

man =
    .games = Juegos
    .name = Nombre
    .summary = tres juegos de laberintos
    .synopsis = Sinopsis
    .description = Descripción
    .playing = Los juegos son Pac-Man, Bomberman y Tom & Jerry. Usa las flechas para moverte, Enter para aceptar y Esc para volver. Durante la partida, P la pone en pausa, H abre el manual y Q sale. También se puede jugar con un gamepad.
    .status = Código de salida
    .statuses = Es 0 si todo sale bien, 1 si hay un archivo no válido, un nivel que la CPU no resolvió u otro error, y 2 si el comando está mal escrito.

## Las palabras que abren un mensaje

report =
    .error = error
    .warning = aviso
    .help = ayuda

## El Top 10, en la terminal

scores-empty = todavía no hay puntajes

## Uso incorrecto

usage =
    .see-help = `laberinto --help` muestra los comandos y sus opciones
    .similar = ¿quisiste decir `{ $similar }`?
    .unknown-command = no existe el comando `{ $word }`
    .unknown-argument = argumento inesperado: `{ $word }`
    .missing = falta `{ $argument }`
    .missing-value = `{ $argument }` necesita un valor
    .not-utf8 = uno de los argumentos no está en UTF-8
    .repeated = `{ $argument }` aparece más de una vez
    .bad-value = `{ $value }` no es un valor válido para `{ $argument }`
    .one-of = usa uno de estos valores: { $names }
    .whole-number = usa un número entero entre { $least } y { $most }
    .time = escribe segundos (`12.5`), minutos y segundos (`1:05`) u horas, minutos y segundos (`1:02:03`)
    .empty-span = no hay nada entre `--from` y `--to`
    .span = elige un tramo de la repetición, que dura { $seconds } s
    .same-file = `{ $flag }` reemplazaría el archivo `{ $file }`, que este comando también usa
    .other-file = elige otro nombre
    .too-long = en una repetición caben { $most } tics como máximo
    .no-stage = no existe la fase { $asked }
    .one-player = este modo es para un jugador; para más, usa `--mode adventure` o `--mode battle` de Bomberman
    .larger-stages = { $advice }, o una de estas fases, que tienen más salidas: { $stages }
    .no-options = este modo no tiene opciones; `--mode adventure` y `--mode battle` de Bomberman sí las tienen
    .option-form = escribe `CLAVE=VALOR`, con una de estas claves: { $names }
    .teams = asigna a cada jugador un equipo del 1 al { $most }, y usa al menos dos equipos: `teams=1,1,2,2`
    .team-count = asigna un equipo a cada uno de los { $players } jugadores, o cambia su número con `--players`
    .unknown-key = `--keys` no reconoce la tecla `{ $key }`
    .bad-count = la duración del paso `{ $step }` de `--keys` no es válida
    .step-form = escribe cada paso como `TECLA[+TECLA...][:TICS]`; por ejemplo, `right:30`

## Errores

failure =
    .other-mode = o agrega `--mode { $mode }`, donde este nivel sí es válido
    .read = no se puede leer { $file }: { $reason }
    .write = no se puede escribir { $file }: { $reason }
    .output = no se puede escribir la salida: { $reason }
    .no-display = no hay pantalla donde abrir la ventana; `laberinto sim` no la necesita
    .display-lost = se perdió la conexión con la pantalla
    .refused = archivos con errores: { $refused } de { $all }
    .no-home = no se encontró tu carpeta personal; indica otra con `--data-dir`
    .window = error en la ventana: { $reason }
no-gpu =
    .missing = no hay controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica
    .unfit = el controlador de OpenGL es demasiado antiguo, así que la ventana se dibuja sin la tarjeta gráfica
    .failed = falló el controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica
reason =
    .not-found = el archivo o la carpeta no existe
    .denied = permiso denegado
    .folder = es una carpeta
    .irregular = { $file } no es un archivo normal
    .timed-out = se agotó el tiempo de espera
    .full = el disco está lleno
    .quota = no queda espacio de almacenamiento
    .busy = otro programa lo está usando
    .too-large = el archivo es demasiado grande
