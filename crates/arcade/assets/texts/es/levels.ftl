## Qué le pasa a un archivo de nivel, y cómo arreglarlo

level-too-large = el archivo ocupa más de { $most } MiB
    .mend = comprueba que sea el nivel que querías
level-not-text = el archivo no es de texto
    .mend = guarda el nivel como texto sin formato, en UTF-8
level-too-many-rows = el tablero tiene más de { $most } filas
    .mend = quita las filas a partir de aquí
level-too-many-columns = el tablero tiene más de { $most } columnas
    .mend = corta las filas en esta columna
level-bad-value = el valor de `{ $key }` no es válido
    .mend = escribe un número entero entre { $least } y { $most }
level-no-player = el nivel no tiene jugador
    .mend = pon una `P` donde empieza el jugador
level-nothing-to-eat = el nivel no tiene nada que comer
    .mend = pon al menos un `.` en el tablero
level-food-out-of-reach = hay comida a la que no se puede llegar
    .mend = abre un camino desde `P`, o quítala
level-unknown-symbol = símbolo desconocido `{ $symbol }`: cuenta como suelo
    .mend = usa uno de los símbolos de este juego, o un espacio
level-unknown-key = clave desconocida `{ $key }`: se pasa por alto
    .mend = revisa cómo está escrita, o quita la línea
level-extra-player = hay más de una `P`: cuenta la primera
    .mend = quita esta
level-too-many-enemies = hay más de { $most } enemigos: los demás se omiten
    .mend = quita los enemigos a partir de aquí
level-more-warnings = avisos que no se muestran: { $count }
    .mend = arregla los anteriores y vuelve a probar
