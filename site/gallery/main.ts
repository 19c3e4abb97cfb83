import { byId, element } from "../dom.ts";
import { CodeViewer } from "./CodeViewer.ts";
import { EXHIBITS } from "./catalogue.ts";
import { Theatre } from "./Theatre.ts";

const links = EXHIBITS.map(({ id, title }) => element("a", { href: `#${id}` }, title));
const theatre = new Theatre();
const codeViewer = new CodeViewer();

function showAddressedExhibit(): void {
  const name = location.hash.slice(1);
  const found = EXHIBITS.findIndex(({ id }) => id === name.toLowerCase());
  const current = Math.max(0, found);
  const exhibit = EXHIBITS[current];
  byId("notice").textContent =
    name && found < 0 ? `The gallery has no scene called “${name.slice(0, 60)}”. This is its first scene instead.` : "";

  links.forEach((link, index) => {
    link.ariaCurrent = index === current ? "page" : null;
  });
  // On a phone the links scroll sideways.
  const { offsetLeft, offsetWidth } = links[current];
  byId("scenes").scrollLeft = offsetLeft - (byId("scenes").clientWidth - offsetWidth) / 2;

  document.title = `${exhibit.title} · Molehill`;
  byId("title").textContent = exhibit.title;
  byId("summary").textContent = exhibit.summary;
  byId("credit").textContent = exhibit.credit;
  theatre.show(exhibit);
  codeViewer.show(exhibit);
}

byId("scenes").append(...links);
addEventListener("hashchange", showAddressedExhibit);
showAddressedExhibit();
