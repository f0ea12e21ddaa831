## Lo que dicen en la terminal los comandos del juego en línea

serving =
    .cannot-listen = no se puede escuchar en { $address }: { $reason }
    .port-taken = otro programa está usando ese puerto
    .not-own = no es una dirección de este equipo
    .address = escribe una dirección IP y un puerto; por ejemplo, `{ $example }`
    .proxy = escribe una dirección IP sin puerto; por ejemplo, `127.0.0.1`
    .letter = usa una letra de la A a la Z, que no sea `I`, `L`, `Ñ`, `O` ni `U`
    .not-a-site = { $folder } no es la carpeta de la versión web, porque no tiene `index.html`; `cargo xtask web` la genera en `target/web`
    .no-site = no se encontró la versión web, así que no se puede entrar con un navegador; usa `cargo xtask web` para generarla, o indica su carpeta con `--site`
    .draining = Esperando a que terminen las partidas en curso ({ $matches }). Otra señal o `Ctrl+C` las detiene ahora.
    .crashed = el servidor se detuvo por un error interno
    .one-player = este modo es para un jugador, así que no se puede jugar en línea
    .online-modes = usa `laberinto host bomberman`, con `--mode battle` o `--mode adventure`
    .other-server = `{ $flag }` es para un servidor en este equipo, así que no se puede usar con `--server`
    .after-command = debe ir después del comando
    .choose-one = quita una de las dos opciones

## La página de un servidor que no tiene el sitio

site-missing = Este servidor no tiene la versión web
    .guest = Puedes entrar con el programa de escritorio. Ejecuta `laberinto join` con el enlace de esta página.
    .host = Para que se pueda entrar con un navegador, el anfitrión debe generar la versión web con `cargo xtask web` e indicar su carpeta con `--site`.
