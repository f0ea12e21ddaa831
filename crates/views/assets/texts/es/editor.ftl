# El editor de niveles.
