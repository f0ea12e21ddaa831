# El generador de niveles.
