# From the root of a checkout: docker build -f docker/Dockerfile -t asterism .
ARG BASE=debian:12-slim

FROM $BASE AS build
WORKDIR /src
# The tools come first, so that a change to the source does not fetch them again.
COPY scripts/install.sh scripts/
COPY package.json package-lock.json .npmrc ./
RUN bash -ec 'source scripts/install.sh; install_for build package_deb'
COPY . .
RUN ./run package

FROM $BASE
# A fixed id, so that a volume's files keep their owner from one image to the next.
RUN useradd --uid 10001 --user-group --shell /usr/sbin/nologin asterism \
 && install -d -o asterism -g asterism -m 700 /data
COPY --from=build /src/build/asterism_*.deb /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends /tmp/asterism_*.deb curl \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* /var/cache/apt/archives/*.deb

USER 10001:10001
ENV ASTERISM_DATA=/data ASTERISM_LISTEN=0.0.0.0:8080
# Docker keeps whatever is printed.
ENV ASTERISM_HIDE_HOST_KEY=true
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD curl --fail --silent --show-error "http://127.0.0.1:${ASTERISM_LISTEN##*:}/healthz"
ENTRYPOINT ["asterism"]
CMD ["serve"]
