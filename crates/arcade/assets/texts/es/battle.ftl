battle =
    .round = Ronda { $count }
    .goal = Gana quien llegue a { $count }
    .you = Tú
    .go = ¡A luchar!
    .closing = ¡Caen los muros!
    .hurried = →→ Avance rápido
    .remote = Remota ×{ $count }
    .mega = Mega ×{ $count }
    .takes = ¡Ronda para { $name }!
    .draw = ¡Empate!
    .after = Tras la ronda { $count }
    .champion = ¡{ $name } gana la batalla!
    .tie = ¡La batalla acaba en empate!

battle-cast =
    .bomber = Chispa
    .pirate = Coral
    .robot = Tuerca
    .frog = Brinco

battle-arenas =
    .classic = La clásica
    .tunnels = Los túneles
    .fortress = La fortaleza
    .meadow = La pradera
    .crossroads = La encrucijada
    .rings = Los anillos
    .quarry = La cantera
    .mansion = La mansión

## El manual

battle-goal = El último en pie
    .text = Sobrevive a los demás para ganar la ronda. Con tres rondas ganas la batalla.
battle-flame = Explosión
    .text = Elimina a cualquiera, también a su dueño. Hace estallar las bombas que toca.
battle-closing = El cerco
    .text = Una ronda dura 2 minutos. En los últimos 30 segundos caen muros: huye de sus sombras.
battle-ties = Empates
    .text = Si los últimos caen a la vez, hay empate. Tras 15 rondas deciden las victorias y luego las bajas.
battle-joining = Jugar juntos
    .text = Cada mando es un jugador, y dos pueden compartir el teclado. Únete en la sala.
battle-bots = Robots
    .text = Ocupan los puestos libres y tienen tres niveles. Si no queda ninguna persona, el juego se acelera.
battle-tiles = Bajo los muros
    .text = Los muros blandos esconden poderes, que esperan hasta que alguien los toma o los quema.
battle-wallpass = Atravesar muros
    .text = Cruzas muros blandos, acero y bombas durante el resto de la ronda.
battle-shield = Escudo
    .text = Durante los próximos 10 segundos no te dañan las llamas. Un muro que cae, sí.
battle-detonator = Detonador
    .text = Tus próximas 5 bombas no tienen mecha. La tecla de detonar activa la más antigua.
battle-mega = Megabomba
    .text = Tus próximas 5 bombas lo destruyen todo a 4 casillas, hasta los muros duros.
