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
    .agent = Un programa que juega en el siguiente puesto, como `"python agente.py"`, o `bot` para la CPU; se repite para cada puesto. Se ejecuta con todos tus permisos
    .play-agent = Un programa que juega en el siguiente puesto, como `"python agente.py"`, o `bot` para la CPU, o `person` para ti; se repite para cada puesto. Se ejecuta con todos tus permisos
    .move-time = Los segundos que tiene un agente para cada jugada (por defecto: { $move })
    .start-time = Los segundos que tiene un agente para iniciarse (por defecto: { $start })
    .tournament = Juega muchas partidas entre agentes y los clasifica
    .hand-ins = Una entrega o una carpeta de entregas. Se ejecuta con todos tus permisos
    .run = El comando que ejecuta cada entrega, como `"node { "{}" }"` (por defecto: el archivo es un programa)
    .entrant = Inscribe un programa, como `"ana=python ana.py"`, donde el nombre es opcional, o `bot` para la CPU; se puede repetir
    .max-steps = Después de cuántas jugadas se detiene una partida (por defecto: { $steps })
    .bots = El nivel de la CPU en los puestos libres de una batalla: `weak`, `fair` o `strong` (por defecto)
    .secret-seeds = Cuántas semillas juega cada participante; en una batalla, una vez desde cada puesto (por defecto: 10)
    .given-seeds = La primera semilla, o todas, como `3,5,8` (por defecto: semillas nuevas que nadie puede adivinar)
    .new-levels = Genera un nivel nuevo para cada semilla
    .generator = Una opción del generador, como las de `laberinto generate --set`; se puede repetir
    .jobs = Cuántas partidas se juegan a la vez (por defecto: un núcleo para cada agente)
    .csv = Guarda la clasificación como CSV
    .games-csv = Guarda el resultado de cada partida como CSV
    .results-json = Guarda todos los resultados como JSON
    .replays = Guarda en esta carpeta la repetición de cada partida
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
    .ticks = Se detiene después de N tics; hay 60 por segundo (por defecto: lo que duren los pasos, o tres horas con la CPU o un agente)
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
    .seconds = SEGUNDOS
    .strength = NIVEL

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

## El Top 10, en la terminal

scores-empty = todavía no hay puntajes

## La ventana no usa la tarjeta gráfica

no-gpu =
    .missing = no hay controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica
    .unfit = el controlador de OpenGL es demasiado antiguo, así que la ventana se dibuja sin la tarjeta gráfica
    .failed = falló el controlador de OpenGL, así que la ventana se dibuja sin la tarjeta gráfica

## Los agentes, que son otros programas que juegan

agent =
    .waiting = Esperando a un agente
    .failed = el agente `{ $name }` falló: { $cause }
    .late = el agente `{ $name }` no respondió a tiempo en { $late } de sus { $turns } turnos
    .more-time = una respuesta tardía no cuenta como jugada; `--move-time` da más tiempo
    .seconds = escribe un número de segundos mayor que 0 y que no pase de un día; por ejemplo, `0.5`
    .bad-command = `{ $command }` no es un comando, o tiene comillas sin cerrar
    .command-form = escribe entre comillas un programa y sus argumentos, como `"python agente.py"` o `./agente`; no pasa por un intérprete de comandos
    .unknown-bot = no existe la CPU `{ $word }`
    .too-many = `--agent` aparece { $agents } veces, pero esta partida tiene menos puestos
    .seats = { $count ->
        [one] tiene un solo puesto, así que usa `--agent` una sola vez
       *[other] tiene { $count } puestos; prueba a cambiarlos con `--players`
    }
    .seat-for-bot = `--agent bot` le da un puesto a la CPU
    .no-person = una persona no puede jugar sin ventana
    .use-play = usa `--agent person` con `laberinto play`
    .too-many-people = solo dos personas pueden compartir el teclado
tournament =
    .enter = indica las entregas después del juego, o usa `--agent`
    .no-files = no hay archivos en { $folder }
    .seed-form = escribe un número entero, o varios separados por comas y sin `--seeds`
    .stopped = el torneo se detuvo, así que los resultados solo incluyen { $done } de sus { $total } partidas
    .left-out = se omiten las carpetas que hay en { $folder }; para incluir sus archivos, escribe un patrón como `{ $pattern }`
    .not-unicode = el nombre de { $file } no está en UTF-8; cámbialo
    .not-results = `{ $flag }` reemplazaría `{ $file }`, que no es un archivo de resultados
    .nobody-played = ningún agente pudo iniciarse
    .check-run = `--run` indica con qué se ejecuta cada entrega; por ejemplo, `--run "python -m laberinto.agent"`
    .kept = { $file } se queda como estaba; estos resultados se guardan en { $other }

## Opciones incompatibles

conflict = `{ $one }` no se puede usar con `{ $other }`
