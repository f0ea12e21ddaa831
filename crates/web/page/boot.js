// Starts the arcade, and says so if it stops. This is no module, so that it
// runs even where modules cannot be loaded, as from a `file:` address.

// Older versions of Safari do not count a WebSocket as 'self', and the page's
// own policy cannot name its host. So that one allows any socket, and this
// second one, which applies as well, allows only the host's.
{
  const socket = location.origin.replace(/^http/, "ws");
  // A policy has no way to name an IPv6 address.
  const source = /^wss?:\/\/[a-z\d.:-]+$/.test(socket) ? socket : "";
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `connect-src 'self' ${source}`;
  document.head.append(policy);
}

// Updates do not depend on the rest, so a broken release can be replaced.
const startingUpdates = import("./updates.js").then(({ Updates }) => {
  const updates = new Updates();
  // A browser that blocks a site's storage refuses it a service worker too.
  updates.start().catch(() => {});
  return updates;
});

Promise.all([import("./main.js"), startingUpdates])
  .then(([{ run }, updates]) => run(updates))
  .catch((error) => {
    startingUpdates.then(
      (updates) => updates.allowWhen(() => true),
      () => {},
    );
    document.getElementById("cabinet")?.remove();
    document.getElementById("reason")?.append(String(error));
    for (const id of ["splash", "failure"]) {
      document.getElementById(id)?.removeAttribute("hidden");
    }
    console.error(error);
  });
