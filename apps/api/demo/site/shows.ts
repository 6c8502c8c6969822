import { covers, exhibitionHall, signing, stage } from './indoors.js';
import type { Listing } from './listing.js';

export const SHOWS: Record<string, Listing> = {
  'con-ticket': {
    scenes: { 'A crowd under bright banners': exhibitionHall },
    description: 'A whole day at the comic convention, with every panel and the artists’ alley.',
    translations: {
      de: {
        name: 'Tageskarte',
        description: 'Ein ganzer Tag auf der Comicmesse, mit allen Vorträgen und der Künstlermeile.',
      },
      es: {
        name: 'Entrada de un día',
        description: 'Un día entero en el salón del cómic, con todas las charlas y la zona de artistas.',
      },
      fr: {
        name: 'Billet journée',
        description: 'Une journée au salon de la BD, avec toutes les rencontres et l’allée des artistes.',
      },
      pt: {
        name: 'Ingresso de um dia',
        description: 'Um dia inteiro na feira de quadrinhos, com todos os painéis e o beco dos artistas.',
      },
    },
  },
  'con-signature': {
    scenes: { 'A pen signing a card beside a comic': signing },
    description: 'Meet our guest artist, and have one book signed without queueing.',
    translations: {
      de: {
        name: 'Signatur',
        description: 'Treffen Sie unseren Gast und lassen Sie ohne Anstehen ein Heft signieren.',
      },
      es: {
        name: 'Firma',
        description: 'Conozca a nuestro artista invitado y llévese un cómic firmado sin hacer cola.',
      },
      fr: {
        name: 'Dédicace',
        description: 'Rencontrez notre artiste invité et faites dédicacer un album sans attendre.',
      },
      pt: {
        name: 'Autógrafo',
        description: 'Conheça nosso artista convidado e leve uma revista autografada sem fila.',
      },
    },
  },
  'con-cover': {
    scenes: { 'Three comics with bright covers': covers },
    description: 'This year’s cover, in a numbered run of 150. Collect it at the convention.',
    translations: {
      de: {
        name: 'Variantcover',
        description: 'Das diesjährige Cover in 150 nummerierten Exemplaren. Abholung auf der Messe.',
      },
      es: {
        name: 'Portada alternativa',
        description: 'La portada de este año, en 150 ejemplares numerados. Se recoge en el salón.',
      },
      fr: {
        name: 'Couverture alternative',
        description: 'La couverture de l’année, en 150 exemplaires numérotés. À retirer au salon.',
      },
      pt: {
        name: 'Capa variante',
        description: 'A capa deste ano, em 150 exemplares numerados. Retire na feira.',
      },
    },
  },
  'theatre-play': {
    scenes: { 'A stage with a ship in a storm': stage },
    description:
      'A storm, a shipwreck and an island full of spirits: Shakespeare’s late play, on eight evenings.\n\nTwo and a half hours, with an interval.',
    translations: {
      de: {
        name: 'Der Sturm',
        rates: { 'Early bird': 'Frühbucher' },
        description:
          'Ein Sturm, ein Schiffbruch und eine Insel voller Geister: Shakespeares Spätwerk an acht Abenden.\n\nZweieinhalb Stunden mit Pause.',
        ticketTypes: { adult: 'Erwachsene', child: 'Kind' },
        questions: { attendee: 'Name auf dem Ticket' },
      },
      es: {
        name: 'La tempestad',
        rates: { 'Early bird': 'Venta anticipada' },
        description:
          'Una tormenta, un naufragio y una isla llena de espíritus: Shakespeare, en ocho funciones.\n\nDos horas y media, con descanso.',
        ticketTypes: { adult: 'Adulto', child: 'Niño' },
        questions: { attendee: 'Nombre en la entrada' },
      },
      fr: {
        name: 'La Tempête',
        rates: { 'Early bird': 'Prévente' },
        description:
          'Un orage, un naufrage et une île peuplée d’esprits : Shakespeare, en huit soirées.\n\nDeux heures et demie, avec entracte.',
        ticketTypes: { adult: 'Adulte', child: 'Enfant' },
        questions: { attendee: 'Nom sur le billet' },
      },
      pt: {
        name: 'A Tempestade',
        rates: { 'Early bird': 'Compra antecipada' },
        description:
          'Uma tormenta, um naufrágio e uma ilha cheia de espíritos: Shakespeare, em oito noites.\n\nDuas horas e meia, com intervalo.',
        ticketTypes: { adult: 'Adulto', child: 'Criança' },
        questions: { attendee: 'Nome no ingresso' },
      },
    },
  },
};
