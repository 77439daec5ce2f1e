// Turns texts in Markdown into HTML that is also XML, for `from_markdown` in node.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { library, texts } = JSON.parse(readFileSync(0, "utf8"));
const { marked } = await import(pathToFileURL(library));
marked.use({ renderer: { image: () => "<img/>", br: () => "<br/>", hr: () => "<hr/>" } });
console.log(JSON.stringify(texts.map((text) => marked.parse(text))));
