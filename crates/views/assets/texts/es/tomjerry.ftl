tomjerry = Tom & Jerry
    .slogan = Una casa llena de queso. Y de gatos.
    .blurb = Deja sin queso todas las habitaciones. Un descuido, y vuelves a empezar de cero.
    .standard = La casa
    .stage = Nivel
    .won = No queda ni una miga de queso.
    .lost = Los gatos se quedan con la casa.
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
    .text = Corre mientras mantienes pulsada una tecla, y es más rápido que cualquier gato.
tomjerry-cheese = Queso
    .text = Un punto cada uno. Cada 100 subes de nivel, hasta el 4. Cómetelos todos y ganarás.
tomjerry-tom = Tom
    .text = Si te toca, pierdes una vida. Muestra un «!» cuando te ve, y un «?» cuando te pierde de vista.
tomjerry-basket = Cesta
    .text = Los gatos nuevos entran por las cestas más alejadas de ti. Durante su primer segundo no hacen daño.
tomjerry-death = Tres vidas
    .text = Cada muerte te devuelve al nivel 1, sin puntos y con todo el queso en su sitio. La tercera acaba la partida.
tomjerry-record = Tu récord
    .text = Cuenta el máximo de quesos que comiste en una vida; si hay empate, el menor tiempo.
tomjerry-levels = Los cuatro niveles
tomjerry-level-1 = Nivel 1 · Fácil
    .text = Desde el principio. Dos gatos lentos pasean sin fijarse en ti.
tomjerry-level-2 = Nivel 2 · Intermedio
    .text = Desde 100 quesos. Cuatro gatos, que te persiguen en cuanto te ven. Dobla una esquina para despistarlos.
    .banner = ¡Dos gatos más, y te persiguen en cuanto te ven!
tomjerry-level-3 = Nivel 3 · Poder
    .text = Desde 200 quesos. Eres invisible y ningún gato puede hacerte daño. Parpadeas en los últimos 10 quesos.
    .banner = ¡Eres invisible! Aprovecha para los rincones difíciles.
tomjerry-level-4 = Nivel 4 · Difícil
    .text = Desde 300 quesos. Seis gatos más rápidos te dan caza, y algunos intentan cortarte el paso.
    .banner = ¡Seis gatos, y saben dónde estás!
tomjerry-other-houses = En otras casas
tomjerry-tunnel = Túnel
    .text = Sal por un lado y entrarás por el otro. Los gatos también conocen el camino.
tomjerry-flap = Gatera
    .text = Solo pasan los gatos, y desde detrás de ella no pueden verte.

## La vista de depuración

tomjerry-debug =
    .best = récord { $count }
    .entering = entra
    .prowling = ronda
    .spotting = te ve
    .chasing = persigue
    .pouncing = salta
    .puzzled = duda

tomjerry-again = ¡Vuelta a empezar!
    .best =
        { $count ->
            [one] Tu mejor marca: 1 queso
           *[other] Tu mejor marca: { $count } quesos
        }

tomjerry-extras =
    .flat = El apartamento
    .restaurant = El restaurante
    .library = La biblioteca
    .hotel = El hotel
    .mansion = La mansión
