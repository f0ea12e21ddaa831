tomjerry = Tom & Jerry
    .slogan = Una casa llena de queso… y de gatos.
    .blurb = Cómete todo el queso de la casa. Al menor descuido, vuelves a empezar de cero.
    .standard = La casa
    .stage = Nivel
    .won = No quedó ni una miga de queso.
    .lost = Los gatos se quedaron con la casa.
    .score =
        { $count ->
            [one] 1 queso
           *[other] { $count } quesos
        }
tomjerry-panel =
    .level = Nivel
    .lives = Vidas
    .to-level = { $left } para el nivel { $level }
    .to-win = { $left } para ganar
    .done = ¡Ni una miga!

## El manual

tomjerry-jerry = Jerry
    .text = Corre mientras mantengas presionada una tecla. Ningún gato es tan rápido como él.
    .touch = Corre mientras presiones la cruceta o deslices el dedo sin levantarlo. Ningún gato es tan rápido como él.
tomjerry-cheese = Queso
    .text = Cada uno vale un punto. Cada 100 quesos subes de nivel, hasta el 4. Cómetelos todos para ganar.
tomjerry-tom = Tom
    .text = Si te toca, pierdes una vida. Le sale un «!» cuando te ve y un «?» cuando te pierde de vista.
tomjerry-basket = Canasta
    .text = Los gatos nuevos salen de las canastas más alejadas de ti. Durante un segundo son inofensivos.
tomjerry-death = Vidas
    .text = Tienes { $count ->
        [one] una sola vida
       *[other] { $count } vidas
    }. Al perder una vuelves al nivel 1, sin puntos y con todo el queso en su lugar.
tomjerry-record = Tu récord
    .text = Solo cuenta la vida en la que comiste más queso. En caso de empate, gana el menor tiempo.
tomjerry-levels = Los cuatro niveles
tomjerry-level-1 = Nivel 1 · Fácil
    .text = Al empezar. Dos gatos lentos pasean sin fijarse en ti.
tomjerry-level-2 = Nivel 2 · Intermedio
    .text = A los 100 quesos. Cuatro gatos te persiguen en cuanto te ven. Dobla una esquina para despistarlos.
    .banner = ¡Llegan dos gatos más! Si te ven, te persiguen.
tomjerry-level-3 = Nivel 3 · Poder
    .text = A los 200 quesos. Eres invisible y ningún gato puede hacerte daño. Parpadeas durante los últimos 10 quesos.
    .banner = ¡Eres invisible! Aprovecha para ir a los rincones difíciles.
tomjerry-level-4 = Nivel 4 · Difícil
    .text = A los 300 quesos. Te persiguen seis gatos más rápidos y algunos intentan cortarte el paso.
    .banner = ¡Ya son seis gatos y saben dónde estás!
tomjerry-other-houses = En otras casas
tomjerry-tunnel = Túnel
    .text = Sales por un lado y entras por el otro. Los gatos también conocen el truco.
tomjerry-flap = Gatera
    .text = Es una puerta solo para gatos. No pueden verte a través de ella.

## La vista de depuración

tomjerry-debug =
    .best = récord { $count }
    .entering = entra
    .prowling = pasea
    .spotting = te ve
    .chasing = persigue
    .pouncing = salta
    .puzzled = duda

tomjerry-again = ¡A empezar de nuevo!
    .best =
        { $count ->
            [one] Tu récord: 1 queso
           *[other] Tu récord: { $count } quesos
        }

tomjerry-extras =
    .flat = El apartamento
    .restaurant = El restaurante
    .library = La biblioteca
    .hotel = El hotel
    .mansion = La mansión
