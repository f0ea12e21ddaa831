battle =
    .round = Ronda { $count }
    .goal = Gana quien llegue a { $count } victorias
    .you = Tú
    .go = ¡A luchar!
    .warning = ¡Aléjate de los bordes!
    .closing = ¡Caen los muros!
    .hurried = →→ Avance rápido
    .skip = Presiona una tecla para saltar al final
    .skip-touch = Toca para saltar al final
    .kills = Eliminaciones
    .kills-counted = { $count ->
        [one] 1 eliminación
       *[other] { $count } eliminaciones
    }
    .remote = Remota ×{ $count }
    .mega = Mega ×{ $count }
    .takes = ¡{ $name } gana la ronda!
    .draw = ¡Empate!
    .after = Fin de la ronda { $count }
    .champion = ¡{ $name } gana la batalla!
    .tie = ¡La batalla termina en empate!

battle-teams =
    .red = Rojo
    .blue = Azul
    .green = Verde
    .gold = Dorado

battle-cast =
    .bomber = Chispa
    .pirate = Coral
    .robot = Tuerca
    .frog = Brinco

battle-arenas =
    .classic = La clásica
    .classic-about = Muros suaves entre filas de pilares.
    .tunnels = Los túneles
    .tunnels-about = Jugadores y explosiones cruzan de un borde al otro.
    .fortress = La fortaleza
    .fortress-about = Una torre de acero guarda el mejor botín.
    .meadow = La pradera
    .meadow-about = Campo abierto, tres bombas cada uno y mucho alcance.
    .crossroads = La encrucijada
    .crossroads-about = El único detonador está donde se cruzan los caminos.
    .rings = Los anillos
    .rings-about = Pasillos largos y pocas esquinas donde esconderse.
    .quarry = La cantera
    .quarry-about = Ábrete paso por la roca con megabombas.
    .mansion = La mansión
    .mansion-about = Cuartos con puertas de acero que podrás atravesar.

## El manual

battle-goal = El último en pie
    .text = Gana la ronda el último que quede en pie. Con tres victorias ganas la batalla.
battle-bomb = Bomba
    .text = Explota a los 2 segundos. Una vez que te alejas, te cierra el paso. Tu tarjeta indica cuántas tienes.
battle-flame = Explosión
    .text = Elimina a cualquiera, incluso a quien puso la bomba, y hace explotar las bombas que toca.
battle-closing = Caen los muros
    .text = Una ronda suele durar 2 minutos. En los últimos 30 segundos caen muros: aléjate de sus sombras.
battle-ties = Empates
    .text = Si los últimos caen a la vez, empatan. Tras 15 rondas gana quien tenga más victorias; desempatan las eliminaciones.
battle-joining = Jugar con amigos
    .text = Cada jugador usa un gamepad, aunque dos pueden compartir el teclado. Únete antes de la batalla.
    .touch = Una persona juega en la pantalla y cada gamepad es un jugador más. Únete antes de la batalla.
battle-bots = La CPU
    .text = Ocupa los puestos libres y tiene tres dificultades. Si solo queda la CPU, la ronda se acelera.
battle-tiles = Bajo los muros
    .text = Los muros suaves esconden mejoras. Se quedan ahí hasta que alguien las toma o las quema.
battle-wallpass = Atravesar muros
    .text = Atraviesas bombas, muros suaves y muros de acero hasta el final de la ronda.
battle-shield = Escudo
    .text = Te protege de las explosiones durante 10 segundos, pero no de los muros que caen.
battle-detonator = Detonador
    .text = Tus próximas 5 bombas son remotas: «Detonar» las hace explotar en el orden en que las pusiste.
battle-mega = Megabomba
    .text = Tus próximas 5 bombas arrasan 4 casillas en cada dirección y rompen hasta los muros duros.
