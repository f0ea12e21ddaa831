## La página que rodea al juego, en un navegador

web =
    .open = Abrir un archivo
    .download = Descargar la repetición
    .share = Compartir el enlace
    .copied = Se copió el enlace. Ya lo puedes pegar en un mensaje para tus amigos.
    .not-copied = Este navegador no permite copiar el enlace. Lo puedes copiar de la barra de direcciones.
    .drop = Suelta aquí un nivel o una repetición
    .no-replay = Todavía no hay ninguna repetición de { $game }. Primero juega una partida.
    .blocked = Este navegador no permite guardar datos. Puedes jugar, pero al salir perderás los puntajes y las opciones.
    .safari-storage = Safari borra tus puntajes y partidas si lo usas siete días sin visitar esta página. Para evitarlo, agrégala a la pantalla de inicio o al Dock y juega desde ahí.
    .silent-switch = Si no oyes nada, desactiva el modo silencio.
    .no-fullscreen = Este navegador no permite la pantalla completa.
    .fullscreen-waits = Presiona una tecla o toca la imagen para pasar a pantalla completa.

## Un aviso sobre un enlace tiene tres frases: qué está mal, qué serviría y qué
## se abrió en su lugar.

link =
    .no-game = El enlace no dice qué juego abrir.
    .blank = El enlace parece incompleto: no hay nada después de «{ $name }=».
    .game = El enlace pide «{ $value }», pero aquí ningún juego se llama así.
    .mode = El enlace pide el modo «{ $value }», pero { $game } no lo tiene.
    .stage = El enlace pide la fase «{ $value }», pero { $game } no la tiene en ese modo.
    .seed = El enlace elige la partida número «{ $value }», pero ese número no sirve.
    .lang = El enlace pide el idioma «{ $value }», pero Laberinto no lo tiene.
    .mute = El enlace dice «{ $value }» sobre el sonido, y eso no se entiende.
    .players = El enlace pide «{ $value }» jugadores, pero este tablero o este modo no los admite.
    .set = El enlace pide la opción «{ $value }», pero aquí no se puede usar.
    .quoted = «{ $word }»
    .either = { $others } o { $last }
    .words = Funcionaría con { $words }.
    .only-one = Solo funcionaría con el número 1.
    .range = Funcionaría con un número del { $least } al { $most }.
    .larger-stage = Caben todos en la fase { $stage }.
    .no-options = Funcionaría sin opciones.
    .teams = Funcionaría con un equipo del 1 al { $most } para cada jugador, como «1,1,2,2».
    .team-count = Funcionaría con un equipo para cada uno de los { $players } jugadores.
    .digits = Funcionaría con uno de hasta 19 cifras, sin letras ni signos.
    .languages = Funcionaría con «es» para español o «en» para inglés.
    .switch = Funcionaría con «1» para silenciarlo o «0» para oírlo.
    .menu-opened = En su lugar se abrió el menú, para que elijas un juego.
    .language-kept = En su lugar, la página se abrió en español.
    .sound-kept = El sonido quedó activado.

## Se muestran cuando el juego no puede arrancar, así que se escriben en la
## página al generarla. Cada mensaje ocupa una sola línea, sin variables.

web-no-script = Laberinto necesita JavaScript. Actívalo y vuelve a cargar la página.
web-failed = Laberinto dejó de funcionar. Vuelve a cargar la página o prueba con un navegador más reciente.

## Se muestra mientras carga el sitio, y cuando el navegador ofrece instalarlo.
## Ocupa una sola línea.

web-description = Cómete las bolitas, pon bombas y roba el queso
