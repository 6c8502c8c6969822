# Three EventStoreDB nodes in place of one:
#   docker compose -f docker-compose.yml -f docker-compose.cluster.yml up
x-member: &member
  KURRENTDB_CLUSTER_SIZE: 3
  KURRENTDB_INSECURE: 'true'
  KURRENTDB_DISCOVER_VIA_DNS: 'false'

x-node: &node
  image: ${KURRENTDB_IMAGE:-kurrentplatform/kurrentdb:26.1.0}
  restart: unless-stopped
  networks: [data]
  healthcheck:
    test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
    interval: 5s
    retries: 24

x-holdfast: &holdfast
  environment:
    EVENT_STORE_URL: kurrentdb://eventstore:2113,eventstore-2:2113,eventstore-3:2113?tls=false
  depends_on:
    eventstore-2: { condition: service_healthy }
    eventstore-3: { condition: service_healthy }

services:
  api: *holdfast
  worker: *holdfast

  eventstore:
    environment:
      <<: *member
      KURRENTDB_NODE_HOST_ADVERTISE_AS: eventstore
      KURRENTDB_REPLICATION_HOST_ADVERTISE_AS: eventstore
      KURRENTDB_GOSSIP_SEED: eventstore-2:2113,eventstore-3:2113

  eventstore-2:
    <<: *node
    volumes: ['eventstore-2:/var/lib/kurrentdb']
    environment:
      <<: *member
      KURRENTDB_NODE_HOST_ADVERTISE_AS: eventstore-2
      KURRENTDB_REPLICATION_HOST_ADVERTISE_AS: eventstore-2
      KURRENTDB_GOSSIP_SEED: eventstore:2113,eventstore-3:2113

  eventstore-3:
    <<: *node
    volumes: ['eventstore-3:/var/lib/kurrentdb']
    environment:
      <<: *member
      KURRENTDB_NODE_HOST_ADVERTISE_AS: eventstore-3
      KURRENTDB_REPLICATION_HOST_ADVERTISE_AS: eventstore-3
      KURRENTDB_GOSSIP_SEED: eventstore:2113,eventstore-2:2113

volumes:
  eventstore-2:
  eventstore-3:
