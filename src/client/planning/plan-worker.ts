import { PlannerService, type Problems, type Query } from './planner-service';

let service: PlannerService;

self.onmessage = ({ data }: MessageEvent<{ problems: Problems } | { query: Query }>): void => {
  if ('problems' in data) service = new PlannerService(data.problems);
  else self.postMessage(service.advise(data.query));
};
