import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { refuse } from '../engine/store/refusal';
import { refusalFor, TOO_LONG } from './failure';
import type { Lobby } from './lobby';
import { encounterRoutes } from './routes/encounters';
import { fileRoutes } from './routes/files';
import { gameRoutes } from './routes/games';
import { garageRoutes } from './routes/garage';
import { homeRoutes } from './routes/home';
import { joinRoutes } from './routes/join';
import { mapRoutes } from './routes/maps';
import { pictureRoutes } from './routes/pictures';
import { playerRoutes } from './routes/players';
import { roadRoutes } from './routes/roads';
import { tableRoutes } from './routes/table';

const HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self' blob: data:",
    "script-src 'self'",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
};

const ROUTES = [
  homeRoutes,
  joinRoutes,
  tableRoutes,
  fileRoutes,
  encounterRoutes,
  mapRoutes,
  garageRoutes,
  gameRoutes,
  roadRoutes,
  playerRoutes,
  pictureRoutes,
];

/** Everything that is served over plain HTTP. */
export function app(lobby: Lobby, pages: RequestHandler): Express {
  return express()
    .disable('x-powered-by')
    .use((_request, response, next) => {
      response.set(HEADERS);
      next();
    })
    .use(ROUTES.flatMap((routes) => routes(lobby)))
    .use('/api', notFound)
    .use(pages, notFound)
    .use(failed);
}

const notFound: RequestHandler = (_request, response) => {
  response.status(404).json(refuse('There is nothing at this address.'));
};

/** Express's own middleware marks an error that is the sender's with a 4xx status. */
const failed: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else if (error.type === 'entity.too.large') response.status(413).json(TOO_LONG);
  else if (error.type === 'entity.parse.failed') response.status(400).json(refuse('That message is not valid JSON.'));
  else if (error.status < 500)
    response.status(error.status).json(refuse(`That request is not valid: ${error.message}.`));
  else response.status(500).json(refusalFor(error));
};
