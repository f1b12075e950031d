// Each probe uses a page as a reader would, and throws if it misbehaves. `file` holds its bytes.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const drawn = (selector = "") => all(`figure [data-name]${selector}`);
const named = (name) => drawn().find((mark) => mark.dataset.name === name);
const lit = () => drawn().filter((mark) => getComputedStyle(mark).opacity === "1");

function expect(what, actual, expected = true) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw new Error(`${what}: ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

function report(probe) {
  try {
    probe();
    document.documentElement.dataset.verdict = "passed";
  } catch (error) {
    document.documentElement.dataset.verdict = error.message;
  }
}

function middle(mark) {
  const box = mark.getBoundingClientRect();
  return { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
}

function apart(a, b) {
  const [p, q] = [middle(a), middle(b)];
  return Math.hypot(p.clientX - q.clientX, p.clientY - q.clientY);
}

function pointAt(mark) {
  const at = middle(mark);
  document.elementFromPoint(at.clientX, at.clientY)
    .dispatchEvent(new PointerEvent("pointermove", { ...at, bubbles: true }));
  return document.getElementById("details").innerText;
}

function type(words) {
  const box = document.querySelector("input[type=search]");
  box.value = words;
  box.dispatchEvent(new Event("input"));
}

function karateClub() {
  expect("vertices", drawn().length, 34);
  expect("references to other files", all("[src], [href], link").length, 0);
  expect("rows", all("tbody tr").length, 2);
  expect("stars", all("figure polygon[data-name]").map((mark) => mark.dataset.name).sort(), ["0", "33"]);
  for (const mark of drawn())
    expect(`what shows at ${mark.dataset.name}`, pointAt(mark).split("\n")[0], mark.dataset.name);
  expect("details of a seed", /instructor\nlabelled/.test(pointAt(named("0"))));
  expect("details of a follower", /officer\nconfidence: [01]\.\d\d/.test(pointAt(named("14"))));
  expect("12 lies nearer its own leader", apart(named("12"), named("0")) < apart(named("12"), named("33")));

  const ink = (name) => getComputedStyle(named(name)).fill.match(/\d+/g).reduce((sum, c) => sum - c, 765);
  const leader = named("2").dataset.community === "instructor" ? "0" : "33";
  expect("2, between the factions, is paler than its leader", ink("2") < ink(leader));

  const peaks = all("aside svg [data-name]").sort((a, b) => middle(a).clientY - middle(b).clientY);
  expect("points of the decision graph", peaks.length, 34);
  expect("its peaks", peaks.slice(0, 2).map((mark) => mark.dataset.name).sort(), ["0", "33"]);

  type("3");
  expect("search for an id", lit().map((mark) => mark.dataset.name), ["3"]);
  type("OFFIC");
  const officers = drawn("[data-community=officer]").length;
  expect("search for a community", lit().length, officers);
  type("");
  expect("after the search", lit().length, 34);
  const row = document.querySelector("[data-pick=officer]");
  expect("size in the table", row.cells[1].textContent, String(officers));
  row.click();
  expect("a picked community", lit().length, officers);

  const before = apart(named("0"), named("1"));
  named("0").dispatchEvent(new WheelEvent("wheel", { ...middle(named("0")), deltaY: -400, bubbles: true }));
  expect("zoomed", apart(named("0"), named("1")) > 2 * before);
}

// Split, so that this file can itself stand in a script element.
const awkwardNames = ["<" + "/title><b id=leak>", "<" + "script>", "Zoë", "]]><" + "!--", "a&amp;b",
                      "alone", "too", "x\"y='z"];

function markupInPage() {
  expect("ids", drawn().map((mark) => mark.dataset.name).sort(), awkwardNames);
  expect("elements made of users' text", all("b, i, #leak").length, 0);
  expect("scripts", all("script").length, 2);
  expect("heading", document.querySelector("h1").textContent, "Communities of <i>.tsv");
  expect("details", pointAt(named(awkwardNames[0])).split("\n")[0], awkwardNames[0]);
  expect("an unreached vertex", /unreached/.test(pointAt(named("alone"))));
}

function markupInPicture() {
  const text = new TextDecoder().decode(Uint8Array.from(file, (c) => c.charCodeAt(0)));
  const svg = new DOMParser().parseFromString(text, "image/svg+xml");
  expect("is SVG", svg.documentElement instanceof SVGSVGElement);
  expect("errors, or elements made of users' text", all("parsererror, script, b", svg).length, 0);
  expect("ids", all("[data-name]", svg).map((mark) => mark.dataset.name).sort(), awkwardNames);
  expect("legend", all("text", svg).some((label) => label.textContent === "R&D (3)"));
}

function atlasOfRings() {
  const canvas = document.querySelector("figure > canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  expect("painted", data.filter((value, i) => i % 4 === 3 && value > 0).length > 12000);
  expect("references to other files", all("[src], [href], link").length, 0);

  type("4007");
  expect("search for a vertex", /^4007\ncommunity: second/.test(document.getElementById("details").innerText));
  expect("it is brought to the middle", pointAt(canvas).split("\n")[0], "4007");

  const row = document.querySelector("[data-pick=third]");
  row.click();
  expect("members", document.querySelector("output").textContent, `${row.cells[1].textContent} found`);
  expect("the surest first", document.querySelector("#found .rows button").textContent, "8000");
  expect("under 1 MB", file.length < 1e6);
}

function graphOfCommunities() {
  const svg = new DOMParser().parseFromString(file, "image/svg+xml");
  expect("discs", all("[data-name]", svg).map((mark) => mark.dataset.name).sort(), ["first", "second", "third"]);
}

function flowOfMerge() {
  const bars = all("figure rect[data-name]");
  const height = (bar) => Number(bar.getAttribute("height"));
  expect("bars", bars.map((bar) => Math.round(height(bar) / height(bars[0]))), [1, 1, 1, 1, 2]);
  expect("ribbons", all("figure path[data-name]").length, 4);
  expect("details", /at 3: 12 vertices\nmerge: 0, 1 → /.test(pointAt(bars[4])));
  expect("events", all("tbody")[1].rows.length, 1);
  document.querySelector(`[data-pick="${1 - bars[4].dataset.name}"]`).click();
  expect("bars of the community that ended", lit().filter((mark) => bars.includes(mark)).length, 2);
}
