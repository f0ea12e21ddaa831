# Los archivos que abre el jugador.

## Para qué juego es un nivel

level-for = Se leyó como un nivel de { $game }.
    .refused = No se puede jugar como nivel de { $game }: { $reason }.
    .opened = { $file } es un nivel de { $game }.
    .other-mode = parece un nivel para `--mode { $mode }`
    .other-game = parece un nivel de `{ $game }`, así que prueba con ese juego
switch-game = ¿Cambiar de juego?
    .mode = ¿Cambiar de modo?
    .text = { $file } parece un nivel de { $game }.
    .yes = Jugarlo en { $game }
    .stay = Probarlo en { $game }

## Archivos que no son niveles

not-a-level =
    .text = { $file } es un documento de texto, no un nivel. Si muestra un nivel, copia ese nivel a un archivo aparte.
    .picture = { $file } es una imagen, no un nivel ni una repetición. Un nivel es un archivo de texto sin formato.
    .document = { $file } es un documento con formato, no un nivel ni una repetición. Si contiene un nivel, guárdalo como texto sin formato.
    .archive = { $file } es un archivo comprimido, no un nivel ni una repetición. Extrae sus archivos y abre los que quieras.
    .replay = No se puede ver { $file }: { $reason }.

## Qué pasó con los archivos que se abrieron juntos

imported = Ya en tus niveles de { $game }: { $files }.
    .more = { $files } y { $more } más
    .renamed = Con otro nombre, para no reemplazar ningún nivel: { $files }.
    .refused = Hay que corregir un error antes de jugar: { $files }.
    .failed = No se pudo agregar { $file } a tus niveles: { $reason }.
    .not-kept = No se pudo agregar a tus niveles: { $files }.
    .unusable = No se pudo abrir como nivel ni como repetición: { $files }.
    .replays = Las repeticiones no se guardan; ábrelas de una en una: { $files }.
