# Los archivos que abre el jugador.
