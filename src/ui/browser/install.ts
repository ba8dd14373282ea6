/** What lets a served page be installed on a home screen, and be played offline. */

export const INSTALL_PATHS = {
  manifest: "/battle.webmanifest",
  serviceWorker: "/service-worker.js",
  icon: "/icon.png",
} as const;

export const THEME_COLOR = "#1766a8";

export const MANIFEST = {
  name: "battle",
  description: "Battleships, with a coach",
  start_url: "/",
  display: "standalone",
  theme_color: THEME_COLOR,
  background_color: THEME_COLOR,
  icons: [{ src: INSTALL_PATHS.icon, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
};

/** The whole game is one page. The server is asked first, so the copy that is kept is never a stale one. */
export const SERVICE_WORKER = `
const keep = (page) => caches.open("battle").then((cache) => cache.put("/", page));
const kept = () => caches.match("/");

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(fetch("/").then((page) => page.ok && keep(page)));
});

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const answered = async (page) => {
    // A proxy answers with 5xx while the server behind it is down.
    if (page.status >= 500) return (await kept()) ?? page;
    if (page.ok && new URL(page.url).pathname === "/") event.waitUntil(keep(page.clone()));
    return page;
  };
  event.respondWith(fetch(event.request).then(answered, kept));
});
`;
