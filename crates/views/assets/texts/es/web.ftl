## The page round the arcade, in a browser

web =
    .open = Abrir un archivo
    .download = Descargar la repetición
    .drop = Suelta un nivel o una repetición
    .pad = Mando táctil
    .levels = Para jugar el tuyo, abre su archivo con el botón que hay sobre la imagen o suéltalo en la página.
    .levels-kept = Después, este navegador lo guarda en la lista.
    .no-replay = Todavía no hay ninguna repetición. Juega antes una partida.
    .blocked = Este navegador no deja guardar. Puedes jugar, pero los puntos y las opciones se perderán al salir.
    .no-fullscreen = Este navegador no permite la pantalla completa.
    .fullscreen-waits = Pulsa una tecla o toca la imagen para pasar a pantalla completa.
    .bad-link = El enlace tiene un error: { $mistake }.

## Shown when the arcade cannot run, so written into the page as it is built.
## Each is one plain line.

web-no-script = Laberinto necesita JavaScript. Debes activarlo y volver a cargar la página.
web-failed = Laberinto no ha podido seguir. Vuelve a cargar la página o prueba un navegador más reciente.
