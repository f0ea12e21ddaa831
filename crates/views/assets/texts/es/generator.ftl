# El generador de niveles.

## Sus opciones

generator-option =
    .difficulty = Dificultad
    .enemies = Enemigos
    .loops = Otros caminos
    .tunnels = Túneles
    .dots = Bolitas
    .world = Mundo
    .goal = Objetivo
    .starts = Jugadores
    .soft-walls = Muros suaves
    .floor = Suelo
generator-about =
    .difficulty = Cuántos enemigos hay y cuánta ayuda recibes.
    .enemies = Cuántos enemigos hay. Con Auto, dependen del tamaño y de la dificultad.
    .loops = Si no hay ninguno, un solo camino une cada par de casillas.
    .tunnels = Cuántos túneles unen el lado izquierdo con el derecho.
    .dots = Con pocas bolitas, el laberinto sirve para practicar algoritmos de búsqueda.
    .world = El aspecto del nivel. En la aventura, también su suelo y sus enemigos.
    .goal = Lo que debes hacer para superar la fase.
    .starts = Cuántos pueden jugar. Con 2 o 4, la arena es igual para todos.
    .soft-walls = Qué parte del suelo cubren.
    .floor = Un suelo que mueve a los jugadores y las bombas.
generator-auto = Auto
generator-difficulty =
    .easy = Fácil
    .normal = Normal
    .hard = Difícil
generator-loops =
    .none = Ninguno
    .few = Pocos
    .some = Algunos
    .many = Muchos
generator-dots =
    .all = Todas
    .corners = Esquinas
    .one = Solo una
generator-world =
    .any = Al azar
    .garden = Jardín
    .desert = Desierto
    .glacier = Glaciar
    .foundry = Fundición
    .volcano = Volcán
generator-goal =
    .any = Al azar
    .enemies = Enemigos
    .survive = Sobrevivir
    .escort = Pollitos
    .beacons = Faroles
    .boss = Jefe
generator-soft-walls =
    .few = Pocos
    .some = Algunos
    .many = Muchos
generator-floor =
    .any = Al azar
    .plain = Normal
    .ice = Hielo
    .conveyors = Cintas
    .holes = Agujeros

## Lo que rechaza, y lo que serviría

generator-bad-size = el generador no dibuja tableros de { $size }
    .fix = el tamaño más cercano es { $nearest }; el ancho debe ser { $widths }, y el alto, { $heights }
generator-unknown-option = el generador de este modo no tiene la opción `{ $option }`
    .fix = usa una de estas: { $names }
generator-bad-value = `{ $option }` no puede ser `{ $value }`
    .fix = usa { $values }
generator-too-many = en este tablero no hay lugar para `{ $option }={ $asked }`
    .fix = pide { $most } como máximo, o un tablero más grande
generator-too-small = este tablero es demasiado pequeño para `{ $option }={ $value }`
    .fix = usa un tamaño de { $least } o más
generator-conflict = `{ $one }` no se puede combinar con `{ $other }`
    .fix = cambia una de las dos opciones
generator-values =
    .words = uno de estos valores: { $names }
    .numbers = un número del { $least } al { $most }
    .odd-numbers = un número impar del { $least } al { $most }
    .auto-or-numbers = `auto` o un número del { $least } al { $most }

## El comando

generate =
    .seed = El número que decide el nivel (por defecto: uno cualquiera, que aparece en el nombre del nivel)
    .set = Una opción del generador; se puede repetir. Cada modo tiene estas:
    .size-form = escribe el ancho y el alto en casillas, como `{ $size }`
