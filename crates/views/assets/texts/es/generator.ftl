# El generador de niveles.

## Sus opciones

generator-option =
    .difficulty = Dificultad
    .enemies = Enemigos
    .loops = Circuitos
generator-about =
    .difficulty = Cuántos enemigos hay y cuánta ayuda recibes.
    .enemies = Cuántos enemigos hay. Con Auto, dependen del tamaño y de la dificultad.
    .loops = Si no hay ninguno, un solo camino une cada par de casillas.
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

## Lo que rechaza, y lo que serviría

generator-bad-size = el generador no dibuja tableros de { $size }
    .mend = el tamaño más cercano es { $nearest }; el ancho debe ser { $widths }, y el alto, { $heights }
generator-unknown-option = el generador de este modo no tiene la opción `{ $option }`
    .mend = usa una de estas: { $names }
generator-bad-value = `{ $option }` no puede ser `{ $value }`
    .mend = usa { $values }
generator-too-many = en este tablero no hay lugar para `{ $option }={ $asked }`
    .mend = pide { $most } como máximo, o un tablero más grande
generator-too-small = este tablero es demasiado pequeño para `{ $option }={ $value }`
    .mend = usa un tamaño de { $least } o más
generator-conflict = `{ $one }` no se puede combinar con `{ $other }`
    .mend = cambia una de las dos opciones
generator-values =
    .words = uno de estos valores: { $names }
    .numbers = un número del { $least } al { $most }
    .odd-numbers = un número impar del { $least } al { $most }
    .auto-or-numbers = `auto` o un número del { $least } al { $most }
