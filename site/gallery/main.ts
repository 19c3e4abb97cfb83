import { CodeViewer } from "./CodeViewer.ts";
import { EXHIBITS } from "./catalogue.ts";
import { byId, element } from "./dom.ts";
import { Theatre } from "./Theatre.ts";

const links = EXHIBITS.map(({ id, title }) => element("a", { href: `#${id}` }, title));
const theatre = new Theatre();
const codeViewer = new CodeViewer();

function showAddressedExhibit(): void {
  const current = Math.max(
    0,
    links.findIndex(({ hash }) => hash === location.hash),
  );
  const exhibit = EXHIBITS[current];

  links.forEach((link, index) => {
    link.ariaCurrent = index === current ? "page" : null;
  });
  // On a phone the links scroll sideways.
  const { offsetLeft, offsetWidth } = links[current];
  byId("scenes").scrollLeft = offsetLeft - (innerWidth - offsetWidth) / 2;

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
