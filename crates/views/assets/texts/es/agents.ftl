## Por qué un agente no pudo terminar una partida

agent-failure =
    .cannot-start = no se puede ejecutar `{ $program }`: { $reason }
    .no-program = no se puede ejecutar `{ $program }`: el archivo no existe o falta su intérprete
    .not-a-program = no se puede ejecutar `{ $program }`: no es ejecutable; quizá falte indicar su intérprete
    .no-greeting = no escribió su primera línea a tiempo; debe escribir `{ $example }` y vaciar el búfer de salida
    .invalid-greeting = su primera línea debe ser como `{ $example }`, pero fue `{ $line }`
    .unknown-protocol = pidió la versión { $version } del protocolo, que este programa no conoce
    .exited = terminó con el código de salida { $status }
    .signalled = terminó por la señal { $signal }
    .closed = cerró su salida estándar
    .invalid-answer = escribió `{ $line }`, que no es una respuesta; cualquier otro texto debe ir a la salida de error
    .wrong-turn = respondió al turno { $answered } en vez de al turno { $expected }
    .unknown-action = eligió `{ $action }`, que no es una acción de este modo
    .hung = dejó de responder; puede que esté en un bucle infinito o que no vacíe el búfer de salida
    .flooded = escribió demasiado en un solo turno
    .not-reading = responde sin leer su entrada

## Por qué no se puede jugar un torneo

tournament-error =
    .no-entrants = un torneo necesita al menos un participante
    .no-seeds = un torneo necesita al menos una semilla
    .repeated-seed = la semilla { $seed } está repetida
    .no-command = falta el comando de { $name }
    .too-many-entrants = un torneo puede tener { $most } participantes como máximo
    .too-many-games = un torneo puede tener { $most } partidas como máximo
    .jobs = el número de partidas simultáneas debe estar entre 1 y { $most }
    .zero-limit = el límite `{ $limit }` debe ser mayor que cero
    .no-such-game = el torneo no tiene la partida número { $number }
    .wrong-record = el registro de la partida { $number } está repetido o es de otro torneo
    .level = no se puede generar un nivel con la semilla { $seed }
    .replay = no se puede escribir { $path }: { $reason }
    .system = el sistema rechazó una petición: { $reason }
    .cancelled = se canceló el torneo

## La tabla de resultados

results =
    .rank = #
    .name = Nombre
    .games = Partidas
    .score = Puntos
    .rating = Elo
    .wins = Ganadas
    .interval = IC 95%
    .late = Tarde
    .failures = Fallos
    .failed = { $name } falló en { $count } de { $games } (la primera fue la { $number }, con la semilla { $seed }): { $cause }
    .unfinished = Partidas detenidas al llegar al límite de { $steps }: { $count }
    .game-count = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
    .step-count = { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
