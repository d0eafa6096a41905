FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml README.md ./
COPY assets assets
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/spelkast && /opt/spelkast/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/spelkast /opt/spelkast
RUN useradd --uid 10001 --no-create-home spelkast && install -d -o spelkast -m 700 /data
ENV PATH=/opt/spelkast/bin:$PATH SPELKAST_DATABASE=/data/spelkast.db
USER spelkast
WORKDIR /data
VOLUME /data
# An upgrade of a large database can take minutes.
HEALTHCHECK --interval=30s --timeout=15s --start-period=5m CMD ["spelkast", "status"]
ENTRYPOINT ["spelkast"]
CMD ["run"]
