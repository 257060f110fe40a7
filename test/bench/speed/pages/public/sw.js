// The least that serves the one-line page offline.
addEventListener('install', (event) =>
  event.waitUntil(caches.open('line').then((cache) => cache.add('line.html'))),
);
addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
addEventListener('fetch', (event) =>
  event.respondWith(caches.match(event.request).then((cached) => cached ?? fetch(event.request))),
);
