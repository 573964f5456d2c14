import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { refuse } from '../engine/command';
import { api } from './api';
import { refusalFor, TOO_LONG } from './failure';
import { fileRoutes } from './file-routes';
import type { Lobby } from './lobby';
import { mapRoutes } from './map-routes';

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

/** Everything that is served over plain HTTP. */
export function app(lobby: Lobby, pages: RequestHandler): Express {
  return express()
    .disable('x-powered-by')
    .use((_request, response, next) => {
      response.set(HEADERS);
      next();
    })
    .use(mapRoutes(lobby), fileRoutes(lobby))
    .use('/api', api(lobby), notFound)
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
  else if (error.expose) response.status(error.status).json(refuse(`That request is not valid: ${error.message}.`));
  else response.status(500).json(refusalFor(error));
};
