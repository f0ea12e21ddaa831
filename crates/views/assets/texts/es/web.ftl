## La página que rodea al juego, en un navegador

web =
    .open = Abrir un archivo
    .download = Descargar la repetición
    .drop = Suelta aquí un nivel o una repetición
    .pad = Controles táctiles
    .levels = Para jugar un nivel tuyo, ábrelo con el botón de arriba o arrastra su archivo a esta página.
    .levels-kept = El navegador lo guardará en esta lista.
    .no-replay = Todavía no hay ninguna repetición. Primero juega una partida.
    .blocked = Este navegador no permite guardar datos. Puedes jugar, pero al salir perderás los puntajes y las opciones.
    .safari-storage = Safari borra tus puntajes y partidas si lo usas siete días sin visitar esta página. Para evitarlo, agrégala a la pantalla de inicio o al Dock y juega desde ahí.
    .silent-switch = Si no oyes nada, desactiva el modo silencio.
    .no-fullscreen = Este navegador no permite la pantalla completa.
    .fullscreen-waits = Presiona una tecla o toca la imagen para pasar a pantalla completa.
    .bad-link = El enlace tiene un error: { $mistake }.

## Se muestran cuando el juego no puede arrancar, así que se escriben en la
## página al generarla. Cada mensaje ocupa una sola línea, sin variables.

web-no-script = Laberinto necesita JavaScript. Actívalo y vuelve a cargar la página.
web-failed = Laberinto dejó de funcionar. Vuelve a cargar la página o prueba con un navegador más reciente.
