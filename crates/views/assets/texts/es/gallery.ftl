# La galería de niveles y el laberinto del día.
