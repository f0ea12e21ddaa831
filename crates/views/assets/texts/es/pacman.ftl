pacman = Pac-Man
    .slogan = Come, o te comen.
    .blurb = Cómete todas las bolitas y esquiva a los fantasmas. Con una bolita grande, el cazador eres tú.
    .standard = Una vida
    .arcade = Arcade
    .stage = Nivel
    .won = Te comiste todas las bolitas del laberinto.
    .lost = Esta vez ganaron los fantasmas.
    .score = { $count } puntos
pacman-left =
    { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
pacman-seconds = { $count } s
pacman-advice =
    .start = Tienes una sola vida. Si quieres tres, elige Arcade.
    .lost = En este modo tienes una sola vida. Si quieres tres, elige Arcade en la pantalla de inicio.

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

## El modo arcade

pacman-panel =
    .best = Récord
    .level = Nivel
pacman-prize = { $count }
pacman-extra-life = ¡Vida extra!
pacman-arcade-hero = Pac-Man
    .text = Si giras pronto, recortas la esquina; los fantasmas no pueden. Cada bolita te frena un instante.
pacman-arcade-dot = Bolita
    .text = 10 puntos. Cómetelas todas para cambiar de laberinto. Siempre hay otro, y el ritmo sube.
pacman-arcade-big-dot = Bolita grande
    .text = 50 puntos. Los fantasmas se ponen azules y huyen: 6 segundos al principio, y cada vez menos.
pacman-arcade-blue = Fantasmas azules
    .text = 200, 400, 800 y 1600 puntos con una misma bolita. Al salir de casa vuelven a ser peligrosos.
pacman-arcade-lives = Vidas
    .text = Tienes tres, y ganas otra a los 10 000 puntos. Lo que ya comiste no vuelve.
pacman-arcade-tunnel = Túnel
    .text = Sal por un lado y entra por el otro. A los fantasmas los frena; a ti, no.
pacman-arcade-blinky = Blinky
    .text = Va directo hacia ti. Cuando quedan pocas bolitas, se enciende y acelera.
pacman-arcade-pinky = Pinky
    .text = Apunta cuatro casillas por delante de ti, para cortarte el paso.
pacman-arcade-inky = Inky
    .text = Te busca por el lado contrario al de Blinky. Cuanto más cerca está Blinky, más se acerca él.
pacman-arcade-clyde = Clyde
    .text = Te persigue de lejos. A menos de ocho casillas se acobarda y se va a su esquina.
pacman-arcade-waves = Oleadas
    .text = De vez en cuando dan la vuelta y se retiran a sus esquinas. Luego vuelven a la carga.
pacman-arcade-house = La casa
    .text = Van saliendo según comes bolitas, o si pasas mucho rato sin comer.
pacman-fruit = Fruta: dos por nivel, bajo la casa
pacman-cherry = Cerezas
    .text = 100 puntos, en el nivel 1.
pacman-strawberry = Fresa
    .text = 300 puntos, en el nivel 2.
pacman-orange = Naranja
    .text = 500 puntos, en los niveles 3 y 4.
pacman-apple = Manzana
    .text = 700 puntos, en los niveles 5 y 6.
pacman-melon = Melón
    .text = 1000 puntos, en los niveles 7 y 8.
pacman-comet = Cometa
    .text = 2000 puntos, en los niveles 9 y 10.
pacman-bell = Campana
    .text = 3000 puntos, en los niveles 11 y 12.
pacman-key = Llave
    .text = 5000 puntos, a partir del nivel 13.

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
    .scattering = se retira
    .scatter = retirada { $ticks }
    .chase = caza { $ticks }
    .endless = caza sin fin
    .fruit = fruta { $ticks }
    .elroy = Elroy { $count }
    .patience = paciencia { $ticks }
    .shared = cuenta común { $count }

pacman-extras =
    .first-bite = Primer bocado
    .four-winds = Los cuatro vientos
    .snail = El caracol
    .full-house = Casa llena
    .big-city = La gran ciudad
