// Runs in the sandbox's frame, whose origin is null and whose policy allows no connection. It holds
// the worker, which inherits both, and passes on only texts, and only the latest of quick reports.
const LONGEST = 8_000_000;
const PAUSE = 30;

onmessage = ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  const address = `data:text/javascript,${encodeURIComponent(data.worker)}`;
  const worker = new Worker(address, { type: "module" });
  let report, isAsked = true;
  const passReport = () => {
    if (report) page.postMessage({ report });
    report = undefined;
  };
  const answer = (message) => {
    passReport();
    if (isAsked) page.postMessage(message);
    isAsked = false;
  };
  setInterval(passReport, PAUSE);
  worker.onmessage = ({ data }) => {
    const text = data?.reply ?? data?.report;
    if (typeof text !== "string" || text.length > LONGEST) answer({ failed: true });
    else if (data.reply) answer({ reply: text });
    else if (isAsked) report = text;
  };
  worker.onerror = worker.onmessageerror = () => answer({ failed: true });
  page.onmessage = ({ data }) => {
    isAsked = true;
    worker.postMessage(data);
  };
  worker.postMessage(data.files, Object.values(data.files));
};
