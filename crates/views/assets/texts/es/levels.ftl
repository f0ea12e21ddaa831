## Qué le pasa a un archivo de nivel y cómo arreglarlo

level-too-large = el archivo ocupa más de { $most } MiB
    .fix = revisa si elegiste el archivo correcto
level-not-text = el archivo no es de texto
    .fix = guarda el nivel como texto sin formato, en UTF-8
level-too-many-rows = el tablero tiene más de { $most } filas
    .fix = quita las filas a partir de aquí
level-too-many-columns = el tablero tiene más de { $most } columnas
    .fix = recorta las filas a partir de esta columna
level-bad-value = el valor de `{ $key }` no es válido
    .fix = escribe un número entero entre { $least } y { $most }
level-no-player = el nivel no tiene jugador
    .fix = pon una `P` donde empieza el jugador
level-nothing-to-eat = en el nivel no hay nada que comer
    .fix = pon al menos un `.` en el tablero
level-food-out-of-reach = hay comida a la que no se puede llegar
    .fix = abre un camino desde `P` o quítala
level-no-door = el nivel no tiene puerta
    .fix = pon una `X` donde quieras esconder la puerta
level-no-rival = una batalla necesita al menos dos jugadores
    .fix = pon una `P` donde empieza cada jugador
level-no-goal = no hay nada que hacer en el nivel
    .fix = agrega un enemigo, un jefe, un farol, una puerta o la clave `survive`
level-boss-needs = no se puede vencer a este jefe en un tablero sin `{ $symbol }`
    .fix = dibuja ese símbolo o elige otro jefe con la clave `boss`
level-boss-has-no-room = el jefe no tiene espacio
    .fix = deja sin muros y sin `P` las ocho casillas que rodean la `Z`
level-no-boss = la clave `boss` no hace nada, porque el tablero no tiene `Z`
    .fix = pon una `Z` donde empieza el jefe o quita la clave
level-goal-shut-in = este símbolo `{ $symbol }` está encerrado entre muros duros
    .fix = abre un camino hasta él o dale una megabomba al jugador
level-extra-boss = hay más de una `Z`: solo cuenta la primera
    .fix = quita esta `Z`
level-door-shut-in = la puerta está encerrada entre muros duros
    .fix = abre un camino hasta ella o dale una megabomba al jugador
level-unknown-symbol = símbolo desconocido `{ $symbol }`: cuenta como casilla vacía
    .fix = usa un espacio o uno de los símbolos de este juego
level-unknown-symbols = símbolo desconocido `{ $symbol }` ({ $cells }): cuenta como suelo
    .fix = usa uno de los símbolos de este juego ({ $symbols }) o indica qué es con una línea como `{ $key } = { $symbol }`
    .cells =
        { $count ->
            [one] 1 casilla
           *[other] { $count } casillas
        }
level-unknown-key = clave desconocida `{ $key }`: se ignora
    .fix = revisa cómo está escrita o quita la línea
level-extra-player = hay más de una `P`: solo cuenta la primera
    .fix = quita esta `P`
level-too-many-players = hay más de { $most } jugadores: solo cuentan los primeros
    .fix = quita esta `P`
level-not-in-battle = `{ $symbol }` no se usa en las batallas
    .fix = cambia los enemigos por espacios y lo demás por `*`
level-unpaired-hole = el agujero `{ $symbol }` no tiene pareja: cuenta como suelo
    .fix = dibuja el símbolo de cada agujero exactamente dos veces
level-too-many-enemies = hay más de { $most } enemigos: los demás se ignoran
    .fix = quita los enemigos a partir de aquí
level-more-warnings = avisos que no se muestran: { $count }
    .fix = corrige los anteriores y vuelve a intentarlo
level-no-board = el archivo no tiene tablero
    .fix = dibuja uno, con `#` para los muros y una `P` para el jugador
level-not-a-level = el archivo es de texto, pero no es un nivel
    .fix = revisa si elegiste el archivo correcto: un nivel es una cuadrícula de símbolos como `#` y `P`
level-other-format = el archivo está en formato { $format } y no es un nivel
    .fix = copia solo las filas del tablero a un archivo de texto, con un símbolo por casilla
level-numbers = el archivo es una tabla de números y no indica qué significa cada uno
    .fix = escribe un dígito por casilla y agrega líneas como `wall = 1`, `floor = 0` y `player = 2`
level-replay = el archivo no es un nivel, sino una repetición o parte de una
    .fix = si está completa, puedes verla con `laberinto replay` o arrastrarla a la ventana
level-long-cell = la celda `{ $cell }` tiene más de un símbolo
    .fix = escribe un símbolo en cada celda y usa el mismo separador en todas las filas
level-key-inside-line = la clave `{ $key }` no se lee, porque no está al principio de la línea
    .fix = pon cada clave en su propia línea
level-not-read-as-key = esta línea se ignora: no se lee como la clave `{ $key }`
    .fix = si es esa clave, escribe `{ $key } =` y un valor válido
level-repeated-key = la clave `{ $key }` contradice una línea anterior: cuenta la última
    .fix = quita una de las dos líneas
level-bad-symbol = la clave `{ $key }` necesita un símbolo, así que esta línea se ignora
    .fix = escribe el carácter que usa el tablero, como en `wall = 1`
level-unused-symbol = esta línea le da un significado a `{ $symbol }`, pero el tablero no tiene `{ $symbol }`
    .fix = escribe el carácter que usa el tablero o quita la línea
level-rows-outside = las filas que empiezan aquí están separadas del tablero y se ignoran
    .fix = deja un solo tablero en cada archivo, sin texto entre sus filas
level-wrong-size = estos números se ignoran, pero el tablero mide { $width } × { $height }
    .fix = revisa que no falte ninguna fila y quita la línea
level-size-as-row = estos números cuentan como una fila, porque el tablero mide { $width } × { $height }
    .fix = si no son enemigos, quita la línea
level-text-beside-rows = hay texto al lado de las filas del tablero
    .fix = escribe `//` antes del texto de cada fila o quita ese texto
level-text-as-cells = el texto que hay al lado de esta fila se lee como casillas
    .fix = escribe `//` antes del texto o quita ese texto
level-row-with-text = esta línea parece una fila con texto, y se ignora
    .fix = si es una fila, quita el texto o ponlo al final, después de `//`
level-row-outside-wall = esta línea está fuera del muro del tablero, pero cuenta como una fila
    .fix = si no es una fila, escribe `//` al principio o quítala
level-second-board = aquí empieza otro tablero, y los dos se leen como uno solo
    .fix = deja un solo tablero en cada archivo
level-ring-of-big-dots = `o` rodea el tablero, pero es comida y no un muro
    .fix = agrega la línea `wall = o` para que sea un muro o `wall = #` para dejarlo así
level-symbol-first = esta línea se ignora, así que no cambia el significado de `{ $symbol }`
    .fix = escribe primero la clave: `{ $key } = { $symbol }`
level-start-walled-off = hay muros duros que separan esta `P` de otros jugadores
    .fix = abre un camino entre ellos
level-beacons-too-far = los faroles están demasiado separados para encenderlos juntos (máximo de bombas a la vez: { $most })
    .fix = reduce la distancia o aumenta `bombs` o `range`

## Cómo se interpretó un archivo de nivel

level-tidied-title = esta línea se lee como un título y no como una fila
    .fix = si es una fila, dale el ancho del tablero y usa solo los símbolos de este juego
level-tidied-text-below = se ignora el texto que hay debajo del tablero
    .fix = si esta línea es una fila, dale el ancho del tablero; si no, escribe `//` al principio
level-tidied-comment = el resto de esta fila se lee como un comentario
    .fix = si es parte del tablero, quita `//`
level-tidied-size = esta línea se lee como el tamaño del tablero
    .fix = no hace falta, así que puedes quitarla
level-tidied-java = esta línea se lee como nivel, filas y columnas: el tablero son las { $rows } líneas siguientes
    .fix = en Bomberman, estos archivos usan `f` para la mejora de alcance; sin esta línea, escribe `R`
level-tidied-indent = parece que esta fila perdió su sangría, así que se quita también la de las demás
    .fix = si esos espacios son suelo, escribe `_` en lugar del primero
level-tidied-spaces = los espacios de las filas se leen como separadores de casillas
    .fix = si son suelo, escribe `_` en su lugar
level-tidied-key = esta línea se lee como `{ $key } = { $symbol }`, así que `{ $symbol }` pierde su significado habitual
    .fix = usa `=` para confirmarlo; si es un título, escribe `//` al principio
level-tidied-wall = `{ $symbol }` rodea el tablero, así que cuenta como muro en todas partes
    .fix = agrega la línea `wall = { $symbol }` para confirmarlo o `wall = #` para evitarlo

## Las partidas de la CPU en un nivel

solve =
    .solved = resuelto por la CPU; partidas ganadas: { $won } de { $played }
    .not-solved = no resuelto por la CPU; partidas ganadas: 0 de { $played }. Puede que una persona sí gane
    .none-ended = no resuelto por la CPU: su primera partida no terminó a tiempo
    .decided = rondas con ganador: { $won } de { $played } ({ $early } antes de que se cerraran los muros)
    .not-decided = no resuelto por la CPU; rondas con ganador: 0 de { $played }
    .speed = victoria más rápida: { $fastest } (semilla { $seed }); mediana: { $median }
    .starts = victorias de cada `P`, en orden de lectura: { $wins }
    .given-up = partidas abandonadas después de { $limit } de juego: { $count }
    .stopped = se alcanzó el límite de tiempo ({ $limit }) en la partida { $game } de { $games }, tras { $reached } de juego; puedes ampliarlo con `--time-limit`
    .not-recorded = no se guardó ninguna repetición, porque no hubo victorias
    .unsolved = niveles no resueltos por la CPU: { $count } de { $all }
    .one-file = `--record` guarda la victoria de un solo nivel
    .one-file-help = indica un solo archivo o quita `--record`

## La lista de niveles

levels = Niveles
    .text = Más niveles, y un editor para dibujar los tuyos.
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
