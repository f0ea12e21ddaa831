# Los niveles que se comparten con enlaces y códigos.
