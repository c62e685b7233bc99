FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts --include=dev --no-audit --no-fund
RUN node scripts/build.js
# The workspaces are inlined in dist/, so only the root's own dependencies are kept.
RUN npm ci --ignore-scripts --omit=dev --workspaces=false --no-audit --no-fund

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/maps maps
COPY --from=build /app/scripts/check-health.js scripts/
# A new volume takes its owner from the folder that it covers.
RUN mkdir /data /maps && chown node:node /data
ENV NODE_ENV=production
ENV FORMICARY_HOST=0.0.0.0
ENV FORMICARY_PORT=3000
ENV FORMICARY_PUBLISHED_PORT=3000
ENV FORMICARY_DATA=/data
ENV FORMICARY_MAPS=/maps
# The image's own `node` user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=20s CMD ["node", "scripts/check-health.js"]
CMD ["node", "bin/formicary.js", "serve"]
