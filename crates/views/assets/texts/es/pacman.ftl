pacman = Pac-Man
    .slogan = O comes o te comen.
    .blurb = Cómete todas las bolitas y esquiva a los fantasmas. Con una bolita grande, el cazador eres tú.
    .standard = Una vida
    .arcade = Arcade
    .standard-levels = Pac-Man
    .standard-about = Tienes una sola vida. Si quieres tres, elige Arcade.
    .arcade-about = Tres vidas, cuatro laberintos y fantasmas cada vez más rápidos.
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
pacman-advice = En este modo tienes una sola vida. Si quieres tres, elige Arcade en la pantalla de inicio.

## El manual

pacman-hero = Pac-Man
    .text = Avanza hasta topar con un muro y gira aunque presiones un poco antes. Tiene { $count ->
        [one] una sola vida; si lo toca un fantasma, la pierde.
       *[other] { $count } vidas; si lo toca un fantasma, pierde una.
    }
    .touch = Desliza el dedo por el tablero o usa la cruceta. Si deslizas antes, gira en el siguiente cruce. Tiene { $count ->
        [one] una sola vida; si lo toca un fantasma, la pierde.
       *[other] { $count } vidas; si lo toca un fantasma, pierde una.
    }
pacman-dot = Bolita
    .text = 10 puntos. Para ganar, cómetelas todas, incluidas las grandes.
pacman-big-dot = Bolita grande
    .text = 50 puntos. Los fantasmas se ponen azules durante 5 segundos. Si te comes otra, la cuenta vuelve a empezar.
pacman-blue = Fantasma azul
    .text = Es lento, huye de ti y vale 100 puntos. Si parpadea, te queda poco tiempo.
pacman-eyes = Ojos
    .text = Es lo que queda de un fantasma cuando te lo comes. No hacen daño: vuelven a casa a buscar otro cuerpo.
pacman-tunnel = Túnel
    .text = Sales por un lado y entras por el otro. Los fantasmas también lo usan.
pacman-ghosts = Los fantasmas
pacman-blinky = Blinky
    .text = El rojo te persigue: se acerca primero en vertical y después en horizontal.
pacman-pinky = Pinky
    .text = El rosado también te persigue, pero primero en horizontal y después en vertical.
pacman-clyde = Clyde
    .text = El naranja anda medio dormido. Pasea sin rumbo, así que nunca se sabe hacia dónde va a girar.
pacman-bump = Choques
    .text = En un pasillo no caben dos fantasmas. Si chocan, los dos dan media vuelta.
pacman-house = La casa
    .text = De aquí salen los fantasmas, uno por uno. Tú no puedes entrar.
pacman-inky = Inky
    .text = Solo aparece en algunos niveles. Pasea igual que Clyde.

## El modo arcade

pacman-panel =
    .lives = Vidas
    .best = Récord
    .level = Nivel
pacman-prize = { $count }
pacman-extra-life = ¡Vida extra!
pacman-arcade-hero = Pac-Man
    .text = Si giras un poco antes, acortas camino; los fantasmas no saben hacerlo. Cada bolita te frena un instante.
    .touch = Desliza el dedo o usa la cruceta. Si giras un poco antes, acortas camino; los fantasmas no saben hacerlo. Cada bolita te frena un instante.
pacman-arcade-dot = Bolita
    .text = 10 puntos. Cómetelas todas para pasar de nivel. Los laberintos no se acaban y el ritmo aumenta.
pacman-arcade-big-dot = Bolita grande
    .text = 50 puntos. Los fantasmas se ponen azules y huyen. El efecto dura 6 segundos al principio y luego cada vez menos.
pacman-arcade-blue = Fantasmas azules
    .text = Con una misma bolita grande valen 200, 400, 800 y 1600 puntos. Al salir de su casa vuelven a ser peligrosos.
pacman-arcade-lives = Vidas
    .text = Empiezas con { $count ->
        [one] una sola vida
       *[other] { $count } vidas
    } y ganas otra a los 10 000 puntos. Si pierdes una, lo que ya comiste no reaparece.
pacman-arcade-tunnel = Túnel
    .text = Sales por un lado y entras por el otro. Ahí los fantasmas van más despacio, pero tú no.
pacman-arcade-blinky = Blinky
    .text = Va directo hacia ti. Cuando quedan pocas bolitas, se enfurece y acelera.
pacman-arcade-pinky = Pinky
    .text = Intenta adelantarse cuatro casillas para cortarte el paso.
pacman-arcade-inky = Inky
    .text = Intenta encerrarte entre él y Blinky. Cuanto más se te acerca Blinky, más se acerca él.
pacman-arcade-clyde = Clyde
    .text = Te persigue mientras está lejos. A menos de ocho casillas se asusta y se va a su esquina.
pacman-arcade-waves = Oleadas
    .text = De vez en cuando, todos dan media vuelta y se retiran a sus esquinas. Luego vuelven a la carga.
pacman-arcade-house = La casa
    .text = Los fantasmas van saliendo a medida que comes bolitas o si pasas mucho rato sin comer.
pacman-fruit = Frutas: dos por nivel, debajo de la casa
pacman-cherry = Cerezas
    .text = 100 puntos en el nivel 1.
pacman-strawberry = Fresa
    .text = 300 puntos en el nivel 2.
pacman-orange = Naranja
    .text = 500 puntos en los niveles 3 y 4.
pacman-apple = Manzana
    .text = 700 puntos en los niveles 5 y 6.
pacman-melon = Sandía
    .text = 1000 puntos en los niveles 7 y 8.
pacman-comet = Cometa
    .text = 2000 puntos en los niveles 9 y 10.
pacman-bell = Campana
    .text = 3000 puntos en los niveles 11 y 12.
pacman-key = Llave
    .text = 5000 puntos a partir del nivel 13.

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
