# Los niveles que se comparten con enlaces y códigos.

sharing = Compartir el nivel
    .text = Elige Compartir en Niveles o en el editor, y envía un código o un enlace.
    .send = Enviar con una aplicación
    .copy-link = Copiar el enlace
    .copy-code = Copiar el código
    .save = Guardar en un archivo
    .qr-code = Código QR del enlace al nivel
    .about-link = El nivel completo va dentro del enlace.
    .about-code = Tus amigos pueden pegar este código en el juego.
    .long = Es muy largo para un mensaje. Envíalo en un archivo.
    .built-in = Este tablero ya viene con el juego. Elige otro nivel para compartir.
    .copied = Se copió. Ya lo puedes pegar en un mensaje.
    .not-copied = Aquí no se puede usar el portapapeles. Elige «Guardar en un archivo» y envía ese archivo.
    .saved = Se guardó en { $file }
    .enter = Abrir un enlace o un código
    .enter-ask = Pega el enlace o el código de un nivel.
    .enter-example = Los códigos empiezan con LBRNT. Puedes pegar el mensaje entero.
    .paste = Pegar
    .nothing-to-paste = No hay texto en el portapapeles. Primero copia el enlace o el código.
    .no-clipboard = No se puede leer el portapapeles. Guarda el enlace en un archivo de texto y abre ese archivo.
    .paste-refused = Este navegador no deja que el juego lea el portapapeles. Presiona Ctrl+V o pega el texto en el recuadro.

no-qr-code =
    .too-long = Este nivel es demasiado grande para un código QR que un teléfono pueda leer. El enlace sí funciona.
    .no-site = Para tener un enlace y su código QR hace falta un sitio web con Laberinto. Elige uno o comparte el código del nivel.

## El sitio web al que llevan los enlaces del programa de escritorio

site = Sitio para los enlaces
    .none = Ninguno
    .note = Los enlaces a tus niveles se abren en este sitio web. Si no hay uno, compartes códigos.
    .choose = Elegir un sitio web
    .change = Cambiar el sitio web
    .ask = Escribe la dirección de un sitio web que tenga Laberinto.
    .example = Por ejemplo, example.org/laberinto. Déjala vacía para compartir solo códigos.

bad-site =
    .scheme = La dirección debe empezar con https:// o http://.
    .host = Esa no es la dirección de un sitio web. Un ejemplo es example.org/laberinto.
    .space = Una dirección no puede tener espacios.
    .character = Una dirección no puede tener «{ $character }». Cópiala de la barra del navegador.
    .too-long = Esa dirección es demasiado larga.

## Un nivel que llegó en un enlace

offer = Nivel compartido
    .play = Jugar
    .continue = Continuar tu partida
    .share = Compartir
    .later = Ahora no
    .kept = «{ $name }» se agregó a tus niveles de { $game }.
    .known = «{ $name }» ya está entre tus niveles de { $game }.
    .not-kept = Puedes jugar este nivel, pero no se pudo guardar: { $reason }.

bad-code =
    .missing = En ese texto no hay ningún enlace ni código de un nivel. Los códigos empiezan con LBRNT.
    .cut = El enlace o código del nivel está incompleto. Cópialo entero o pide que te lo envíen en un archivo.
    .damaged = El enlace o código del nivel está dañado: tiene caracteres cambiados o le faltan algunos. Pídelo de nuevo.
    .newer = El nivel se compartió desde una versión más reciente de Laberinto. Actualiza el juego para abrirlo.
    .too-large = El enlace o código es demasiado grande. Ningún nivel tiene más de 512 × 512 casillas.
    .unplayable = El enlace o código está completo, pero su nivel no es válido. Quizá necesite una versión más reciente de Laberinto.
