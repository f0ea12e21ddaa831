// Starts the arcade, and says so if it stops. This is no module, so that it
// runs even where modules cannot be loaded, as from a `file:` address.

import("./main.js")
  .then(({ run }) => run())
  .catch((error) => {
    document.getElementById("cabinet")?.remove();
    document.getElementById("reason")?.append(String(error));
    for (const id of ["splash", "failure"]) {
      document.getElementById(id)?.removeAttribute("hidden");
    }
    console.error(error);
  });
