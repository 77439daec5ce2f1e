// Opens the sandbox that learners' programs run in. The build puts a line above that defines BUILD.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:; " +
  "base-uri 'none'; form-action 'none'";

async function bytesOf(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path} did not arrive.`);
  if (!path.endsWith(".gzip")) return response.arrayBuffer();
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Gives the frame, which ends all that runs in it when it is removed, and the port to its worker.
export async function open() {
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage("keep Code"));
  const fetched = Object.entries(BUILD.files).map(async ([name, path]) => [name, await bytesOf(path)]);
  const files = Object.fromEntries(await Promise.all(fetched));
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox = "allow-scripts";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BUILD.frame}</script>`;
  await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
  const { port1: port, port2 } = new MessageChannel();
  frame.contentWindow.postMessage({ worker: BUILD.worker, files }, "*", [port2, ...Object.values(files)]);
  return { frame, port };
}
