pacman = Pac-Man
    .slogan = Un laberinto. Una vida.
    .blurb = Cómete todas las bolitas, esquiva a tres fantasmas y usa las grandes para contraatacar.
    .standard = Una vida
    .won = Te comiste todas las bolitas del laberinto.
    .lost = Esta vez ganaron los fantasmas.
    .score = { $count } puntos
pacman-left =
    { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
pacman-seconds = { $count } s

## El manual

pacman-hero = Pac-Man
    .text = Corre hasta que lo frena una pared, y gira aunque pulses un poco antes. Tiene una vida: si lo toca un fantasma, la pierde.
pacman-dot = Bolita
    .text = 10 puntos. Cómetelas todas, también las grandes, y ganarás.
pacman-big-dot = Bolita grande
    .text = 50 puntos. Vuelve azules a todos los fantasmas durante 5 segundos. Con otra, la cuenta empieza de nuevo.
pacman-blue = Fantasma azul
    .text = Es lento, tiene miedo y vale 100 puntos. Cuando parpadea, se te acaba el tiempo.
pacman-eyes = Ojos
    .text = Lo que queda de un fantasma comido. No hacen daño: vuelan a casa para regenerarse.
pacman-tunnel = Túnel
    .text = Sal por un lado y entra por el otro. Los fantasmas también lo usan.
pacman-ghosts = Los fantasmas
pacman-blinky = Blinky
    .text = Es rojo y te persigue. Se acerca primero en vertical y después en horizontal.
pacman-pinky = Pinky
    .text = Es rosa y también te persigue, pero primero en horizontal y después en vertical.
pacman-clyde = Clyde
    .text = Es naranja y va medio dormido. Pasea sin ruta fija, así que nadie sabe dónde girará.
pacman-bump = Choques
    .text = Por un pasillo solo cabe uno. Si dos fantasmas chocan, ambos dan la vuelta.
pacman-house = La casa
    .text = Los fantasmas salen de uno en uno. Tú no puedes entrar.
pacman-inky = Inky
    .text = Un invitado en algunos niveles. Pasea, igual que Clyde.

## La vista de depuración

pacman-debug =
    .blue = azul { $ticks }
    .dots = bolitas { $count }
    .waiting = espera
    .leaving = sale
    .returning = vuelve
    .resting = descansa
    .fleeing = huye
    .detour = rodeo
    .chasing = persigue
    .wandering = pasea

pacman-extras =
    .first-bite = Primer bocado
    .four-winds = Los cuatro vientos
    .snail = El caracol
    .full-house = Casa llena
    .big-city = La gran ciudad
