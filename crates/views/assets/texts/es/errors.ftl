## Las palabras que abren un mensaje

report =
    .error = error
    .warning = aviso
    .help = ayuda

## Uso incorrecto

usage =
    .see-help = `laberinto --help` muestra los comandos y sus opciones
    .similar = ¿quisiste decir `{ $similar }`?
    .unknown-command = no existe el comando `{ $word }`
    .unknown-argument = argumento inesperado: `{ $word }`
    .missing = falta `{ $argument }`
    .missing-value = `{ $argument }` necesita un valor
    .not-utf8 = uno de los argumentos no está en UTF-8
    .repeated = `{ $argument }` aparece más de una vez
    .bad-value = `{ $value }` no es un valor válido para `{ $argument }`
    .one-of = usa uno de estos valores: { $names }
    .whole-number = usa un número entero entre { $least } y { $most }
    .time = escribe segundos (`12.5`), minutos y segundos (`1:05`) u horas, minutos y segundos (`1:02:03`)
    .empty-span = no hay nada entre `--from` y `--to`
    .span = elige un tramo de la repetición, que dura { $seconds } s
    .same-file = `{ $flag }` reemplazaría el archivo `{ $file }`, que este comando también usa
    .other-file = elige otro nombre
    .too-long = en una repetición caben { $most } tics como máximo
    .no-stage = no existe la fase { $asked }
    .one-player = este modo es para un jugador; para más, usa `--mode adventure` o `--mode battle` de Bomberman
    .larger-stages = { $advice }, o una de estas fases, que tienen más salidas: { $stages }
    .no-options = este modo no tiene opciones; `--mode adventure` y `--mode battle` de Bomberman sí las tienen
    .option-form = escribe `CLAVE=VALOR`, con una de estas claves: { $names }
    .teams = asigna a cada jugador un equipo del 1 al { $most }, y usa al menos dos equipos: `teams=1,1,2,2`
    .team-count = asigna un equipo a cada uno de los { $players } jugadores, o cambia su número con `--players`
    .unknown-key = `--keys` no reconoce la tecla `{ $key }`
    .bad-count = la duración del paso `{ $step }` de `--keys` no es válida
    .step-form = escribe cada paso como `TECLA[+TECLA...][:TICS]`; por ejemplo, `right:30`

## Errores

failure =
    .other-mode = o agrega `--mode { $mode }`, donde este nivel sí es válido
    .read = no se puede leer { $file }: { $reason }
    .write = no se puede escribir { $file }: { $reason }
    .output = no se puede escribir la salida: { $reason }
    .no-display = no hay pantalla donde abrir la ventana; `laberinto sim` no la necesita
    .display-lost = se perdió la conexión con la pantalla
    .refused = archivos con errores: { $refused } de { $all }
    .no-home = no se encontró tu carpeta personal; indica otra con `--data-dir`
    .window = error en la ventana: { $reason }
reason =
    .not-found = el archivo o la carpeta no existe
    .denied = permiso denegado
    .folder = es una carpeta
    .irregular = { $file } no es un archivo normal
    .timed-out = se agotó el tiempo de espera
    .full = el disco está lleno
    .quota = no queda espacio de almacenamiento
    .busy = otro programa lo está usando
    .too-large = el archivo es demasiado grande
