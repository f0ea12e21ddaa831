## Partidas entre jugadores

lobby = Antes de la batalla
    .about = De 2 a 8, entre amigos o con la CPU
    .arena = Arena
    .random = Al azar
    .random-about = Cada batalla se juega en otra arena, entre las que tienen lugar para todos.
    .file-about = Una arena de tus propios archivos.
    .players = Jugadores
    .players-about = Elige una tarjeta de arriba para cambiar su personaje, su equipo o su dificultad.
    .bots = Dificultad
    .bots-about = Vale para todos los rivales de la CPU. Para cambiar solo uno, elige su tarjeta.
    .weak = Fácil
    .fair = Normal
    .strong = Difícil
    .mixed = Variada
    .rules = Reglas
    .custom = A medida
    .edit-rules = Equipos y otras reglas…
    .teams = Equipos
    .teams-about = El equipo gana unido, pero sus bombas también lo dañan. Cada tarjeta puede cambiar de equipo.
    .no-team = Ninguno
    .player = Jugador
    .player-about = Cambia el personaje, el equipo o la dificultad de este jugador.
    .character = Personaje
    .character-about = No hay dos iguales. Si eliges el personaje de la CPU, se intercambian.
    .own-character = Personaje
    .strength = Dificultad
    .strength-about = El nivel con el que la CPU maneja a este personaje.
    .team = Equipo
    .team-about = O todos tienen equipo, o nadie. Siempre hay al menos dos equipos.
    .person = Jugador { $count }
    .person-short = J{ $count }
    .out = No cabe
    .left-out = { $count ->
        [one] En esta arena no caben todos: un rival de la CPU se queda fuera.
       *[other] En esta arena no caben todos: { $count } rivales de la CPU se quedan fuera.
    }
    .moved = En tu arena solo cabían { $count }, así que se eligió esta, que es más grande.
    .too-small = En esa arena solo caben { $room } jugadores, y se unieron { $people } personas.
    .share = Agregar otro jugador en este teclado
    .unshare = Dejar un solo jugador en el teclado
    .join-keys = Unirse con el teclado
    .join-pad = Unirse con un gamepad
    .second-move = Mover (J2)
    .start = Empezar
    .done = Listo
    .join = Unirse
    .drop-out = Retirarse
    .over = Fin de la batalla

## Los estilos y las opciones de una batalla

preset-party = Fiesta
    .about = Patadas, puñetazos y maldiciones, y los eliminados lanzan bombas desde el borde.
preset-classic = Clásicas
    .about = Bombas, alcance y velocidad. Los eliminados esperan a la siguiente ronda.
option-items = Mejoras
    .about = La fiesta agrega patada, puñetazo, taladro, fila, calavera y una segunda bomba.
    .classic = Clásicas
    .party = De fiesta
option-revenge = Venganza
    .about = Los eliminados lanzan bombas desde el borde, y vuelven si aciertan.
    .off = No
    .on = Sí
option-wins = Victorias
    .about = Cuántas rondas hay que ganar para llevarse la batalla.
option-time = Tiempo
    .about = Lo máximo que dura una ronda. Hacia el final, los muros se cierran.
