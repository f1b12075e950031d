"use strict";

const marks = [...document.querySelectorAll("[data-name]")];
const rows = [...document.querySelectorAll("[data-pick], [data-find]")];
const canvas = document.querySelector("figure > canvas");

function append(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// Details. The browser would show each <title> too, but only after a pause.
const details = append(document.body, "div", { id: "details", hidden: true });
for (const mark of marks) {
  mark.dataset.details = mark.querySelector("title").textContent;
  mark.dataset.id = /\nid: (.*)/.exec(mark.dataset.details)?.[1] ?? mark.dataset.name;
  mark.querySelector("title").remove();
}

const mainPicture = canvas
  ? makeAtlas(canvas, JSON.parse(document.getElementById("atlas").textContent), pickCommunity)
  : makeDrawing(document.querySelector("figure > svg"));

function showDetails(item, { x, y } = {}) {
  details.hidden = !item;
  if (!item) return;
  details.textContent = item.details;
  details.style.left = `${Math.max(0, Math.min(x + 14, innerWidth - details.offsetWidth - 20))}px`;
  details.style.top = `${Math.min(y + 14, innerHeight - details.offsetHeight - 4)}px`;
}

document.addEventListener("pointermove", (event) => {
  if (event.target.closest("#found")) return;
  const item = event.target === canvas ? mainPicture.itemAt(event) : event.target.closest("[data-name]")?.dataset;
  showDetails(item, { x: event.clientX, y: event.clientY });
});

// The list of what a search or a click has picked out.
const listing = Object.assign(document.createElement("section"), { id: "found", hidden: true });
document.querySelector("aside section").after(listing);

function list(found, heading) {
  const page = 200;
  listing.hidden = !found || document.querySelector(".flow") !== null;
  if (listing.hidden) return;
  listing.replaceChildren();
  append(listing, "h2", { textContent: heading });
  const names = append(listing, "div", { className: "rows" });
  const more = append(listing, "button", { textContent: "Show more" });
  const sureness = (index) => mainPicture.items[index].percent ?? 0;
  found.sort((a, b) => sureness(b) - sureness(a));
  more.onclick = () => {
    for (const index of found.slice(names.childElementCount, names.childElementCount + page)) {
      const item = mainPicture.items[index];
      append(names, "button", { textContent: item.name, onclick: () => showDetails(item, mainPicture.reveal(index)) });
    }
    more.hidden = names.childElementCount === found.length;
  };
  more.click();
}

// Search, and picking a community from a table.
const finder = document.getElementById("finder");
const count = append(finder, "output");
const placeholder = "Find a name or community";
const search = append(finder, "input", { type: "search", placeholder, ariaLabel: placeholder });

function choose(test, heading) {
  for (const mark of marks) mark.classList.toggle("chosen", Boolean(test?.(mark.dataset)));
  const found = test && [...mainPicture.items.keys()].filter((index) => test(mainPicture.items[index]));
  document.body.classList.toggle("choosing", Boolean(test));
  document.body.classList.toggle("few", found?.length <= 5);
  count.textContent = test ? `${found.length} found` : "";
  mainPicture.pick(found);
  list(found?.length > 0 ? found : null, heading);
  if (found?.length === 1) showDetails(mainPicture.items[found[0]], mainPicture.reveal(found[0]));
  else showDetails(null);
}

function find(words) {
  const query = words.trim().normalize().toLowerCase();
  const isExact = ({ name, id }) => name.toLowerCase() === query || id.toLowerCase() === query;
  const isPart = ({ name, community }) => `${name}\n${community}`.toLowerCase().includes(query);
  for (const row of rows) row.classList.remove("picked");
  choose(query === "" ? null : mainPicture.items.some(isExact) ? isExact : isPart, "Found");
}

function pickCommunity(name, picked = rows.find((row) => row.dataset.pick === name)) {
  for (const row of rows) row.classList.toggle("picked", Boolean(name) && row === picked);
  search.value = "";
  choose(name ? ({ community }) => community === name : null, `Members of ${name}`);
}

search.addEventListener("input", () => find(search.value));
for (const row of rows) {
  row.addEventListener("keydown", (event) => event.key === "Enter" && row.click());
  row.addEventListener("click", () => {
    if ("find" in row.dataset) find((search.value = row.dataset.find));
    else pickCommunity(row.classList.contains("picked") ? null : row.dataset.pick, row);
  });
}

append(document.querySelector("figure"), "figcaption", {
  textContent: (canvas ? "A dot is a vertex: paler if less sure, ringed in black if labelled. Click one for its community. " : "")
    + "Point at a mark for its details. Scroll up to zoom, drag to move, double-click to see all.",
});
