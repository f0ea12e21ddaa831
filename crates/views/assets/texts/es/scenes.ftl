## Las introducciones y el final de la aventura

opening = Introducción
    .skip = Saltar
scene-story = El minero y el laberinto
    .glint = Volvías a casa cuando viste brillar algo.
    .trap = ¡Era una trampa! La reja cayó detrás de ti.
    .doors = Cincuenta puertas te separan de la salida.
    .bombs = Por suerte, un minero siempre lleva bombas.
scene-adventure = Las islas y sus faros
    .peace = Cinco faros cuidaban el sueño de los pollitos.
    .skull = Pero la Calavera no podía dormir, y los apagó de un soplo.
    .guardians = Los pollitos se perdieron, y llegaron los guardianes.
    .spark = Solo queda la chispa de tu mecha. ¡Recupera la luz!
scene-homecoming = La luz vuelve a las islas
    .light = Los faros brillan de nuevo, y los pollitos vuelven a casa.
    .mask = ¿Y la Calavera? Solo necesitaba un antifaz para dormir.
    .party = Esa noche, todos durmieron bien. ¡Gracias por jugar!
