/** What the sample offerings say on the booking site. The translations were made by a language model. */
import type { z } from 'zod';
import type { Presentation } from '#libs/domain/site/presentation.js';
import type { Canvas } from './canvas.js';
import { bedroom, covers, exhibitionHall, photoStudio, signing, stage, treatmentRoom } from './indoors.js';
import { court, harbour, lakeHouse, racket } from './outdoors.js';

type Fields = z.input<typeof Presentation>;

interface Listing extends Pick<Fields, 'description' | 'translations' | 'payAtDesk'> {
  /** By what each shows. */
  readonly scenes: Record<string, (canvas: Canvas) => void>;
}

const berth = (name: string, metres: number, scene: (canvas: Canvas) => void): Listing => ({
  scenes: { 'A sailing boat beside a pontoon': scene },
  description: `A sheltered berth for a boat of up to ${metres} m. Water, shore power and showers are included.`,
  translations: {
    de: {
      name: `Liegeplatz ${name}, ${metres} m`,
      description: `Ein geschützter Liegeplatz für Boote bis ${metres} m. Wasser, Landstrom und Duschen sind inbegriffen.`,
    },
    es: {
      name: `Amarre ${name}, ${metres} m`,
      description: `Un amarre resguardado para barcos de hasta ${metres} m. Incluye agua, electricidad y duchas.`,
    },
    fr: {
      name: `Place de port ${name}, ${metres} m`,
      description: `Une place abritée pour un bateau jusqu’à ${metres} m. Eau, électricité et douches comprises.`,
    },
    pt: {
      name: `Vaga ${name}, ${metres} m`,
      description: `Uma vaga abrigada para barcos de até ${metres} m. Inclui água, energia e chuveiros.`,
    },
  },
});

export const LISTINGS: Record<string, Listing> = {
  'clinic-physio': {
    scenes: { 'A bright treatment room': treatmentRoom },
    payAtDesk: true,
    description:
      'Forty-five minutes with a physiotherapist: assessment, treatment and exercises to take home.\n\nWear loose clothes, and bring any recent scans.',
    translations: {
      de: {
        name: 'Physiotherapie',
        description:
          '45 Minuten Physiotherapie: Befund, Behandlung und Übungen für zu Hause.\n\nTragen Sie bequeme Kleidung und bringen Sie aktuelle Aufnahmen mit.',
        questions: {
          complaint: 'Was führt Sie zu uns?',
          side: 'Welche Seite?',
          weeks: 'Seit wie vielen Wochen?',
          born: 'Geburtsdatum',
          consent: 'Ich willige in die Behandlung ein',
        },
        choices: { Left: 'Links', Right: 'Rechts', Both: 'Beide' },
      },
      es: {
        name: 'Fisioterapia',
        description:
          '45 minutos de fisioterapia: valoración, tratamiento y ejercicios para casa.\n\nLleve ropa cómoda y sus pruebas recientes.',
        questions: {
          complaint: '¿Qué le trae por aquí?',
          side: '¿Qué lado?',
          weeks: '¿Desde hace cuántas semanas?',
          born: 'Fecha de nacimiento',
          consent: 'Acepto recibir el tratamiento',
        },
        choices: { Left: 'Izquierdo', Right: 'Derecho', Both: 'Ambos' },
      },
      fr: {
        name: 'Kinésithérapie',
        description:
          '45 minutes de kinésithérapie : bilan, soins et exercices à faire chez vous.\n\nPortez une tenue ample et apportez vos examens récents.',
        questions: {
          complaint: 'Qu’est-ce qui vous amène ?',
          side: 'De quel côté ?',
          weeks: 'Depuis combien de semaines ?',
          born: 'Date de naissance',
          consent: 'Je consens aux soins',
        },
        choices: { Left: 'Gauche', Right: 'Droit', Both: 'Les deux' },
      },
      pt: {
        name: 'Fisioterapia',
        description:
          '45 minutos de fisioterapia: avaliação, tratamento e exercícios para casa.\n\nUse roupas leves e traga seus exames recentes.',
        questions: {
          complaint: 'O que traz você aqui?',
          side: 'Qual lado?',
          weeks: 'Há quantas semanas?',
          born: 'Data de nascimento',
          consent: 'Concordo com o tratamento',
        },
        choices: { Left: 'Esquerdo', Right: 'Direito', Both: 'Ambos' },
      },
    },
  },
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
  'guesthouse-double': {
    scenes: { 'A guesthouse between a lake and mountains': lakeHouse, 'A double bed by a window': bedroom },
    description:
      'A quiet room for two, a few steps from the lake, with its own bathroom and a view of the mountains.\n\nBreakfast is served on the terrace until ten.',
    translations: {
      de: {
        name: 'Doppelzimmer',
        description:
          'Ein ruhiges Zimmer für zwei, wenige Schritte vom See, mit eigenem Bad und Bergblick.\n\nFrühstück gibt es bis zehn Uhr auf der Terrasse.',
        addOns: { 'tourist-tax': 'Ortstaxe', breakfast: 'Frühstück', parking: 'Parkplatz' },
      },
      es: {
        name: 'Habitación doble',
        description:
          'Una habitación tranquila para dos, a unos pasos del lago, con baño propio y vistas a la montaña.\n\nEl desayuno se sirve en la terraza hasta las diez.',
        addOns: { 'tourist-tax': 'Tasa turística', breakfast: 'Desayuno', parking: 'Aparcamiento' },
      },
      fr: {
        name: 'Chambre double',
        description:
          'Une chambre calme pour deux, à quelques pas du lac, avec salle de bains et vue sur les montagnes.\n\nLe petit-déjeuner est servi en terrasse jusqu’à dix heures.',
        addOns: { 'tourist-tax': 'Taxe de séjour', breakfast: 'Petit-déjeuner', parking: 'Parking' },
      },
      pt: {
        name: 'Quarto duplo',
        description:
          'Um quarto tranquilo para dois, a poucos passos do lago, com banheiro privativo e vista para as montanhas.\n\nO café da manhã é servido no terraço até as dez.',
        addOns: { 'tourist-tax': 'Taxa de turismo', breakfast: 'Café da manhã', parking: 'Estacionamento' },
      },
    },
  },
  'marina-a1': berth('A1', 10, harbour(['#62b6e8', '#e3f4fb'], ['#3fb0c9', '#146c9c'], '#f0473f', 1.05)),
  'marina-a3': berth('A3', 12, harbour(['#a9c8ee', '#ffe9c9'], ['#74c3c0', '#1f7f8f'], '#ffc857', 1.25)),
  'marina-b1': berth('B1', 18, harbour(['#5b4b9a', '#ffab7a'], ['#b9739a', '#2c3571'], '#ffd9b0', 1.6)),
  'padel-court': {
    scenes: { 'A blue padel court with glass walls': court },
    payAtDesk: true,
    description:
      'Ninety minutes on one of three glass-walled courts, for up to four players.\n\nFloodlights and changing rooms are included.',
    translations: {
      de: {
        name: 'Platzmiete',
        description:
          '90 Minuten auf einem von drei Glascourts, für bis zu vier Personen.\n\nFlutlicht und Umkleiden sind inbegriffen.',
      },
      es: {
        name: 'Alquiler de pista',
        description:
          '90 minutos en una de las tres pistas de cristal, para hasta cuatro jugadores.\n\nIncluye iluminación y vestuarios.',
      },
      fr: {
        name: 'Location de terrain',
        description:
          '90 minutes sur l’un des trois terrains vitrés, jusqu’à quatre joueurs.\n\nÉclairage et vestiaires compris.',
      },
      pt: {
        name: 'Aluguel de quadra',
        description:
          '90 minutos em uma das três quadras de vidro, para até quatro jogadores.\n\nInclui iluminação e vestiários.',
      },
    },
  },
  'padel-racket': {
    scenes: { 'A padel racket and a ball': racket },
    payAtDesk: true,
    description: 'A light racket for the length of your game. Collect it at the desk.',
    translations: {
      de: {
        name: 'Leihschläger',
        description: 'Ein leichter Schläger für die Dauer Ihres Spiels. Abholung am Empfang.',
      },
      es: {
        name: 'Alquiler de pala',
        description: 'Una pala ligera para todo el partido. Se recoge en recepción.',
      },
      fr: {
        name: 'Location de raquette',
        description: 'Une raquette légère pour toute la partie. À retirer à l’accueil.',
      },
      pt: {
        name: 'Aluguel de raquete',
        description: 'Uma raquete leve para toda a partida. Retire na recepção.',
      },
    },
  },
  'studio-portrait': {
    scenes: { 'A stool between two studio lights': photoStudio },
    description: 'An hour in the studio with a photographer. Ten edited pictures follow within a week.',
    translations: {
      de: {
        name: 'Porträtshooting',
        description: 'Eine Stunde im Fotostudio. Zehn bearbeitete Bilder folgen innerhalb einer Woche.',
        addOns: { 'make-up': 'Make-up', print: 'A4-Abzug' },
      },
      es: {
        name: 'Sesión de retrato',
        description: 'Una hora en el estudio con un fotógrafo. Recibirá diez fotos editadas en una semana.',
        addOns: { 'make-up': 'Maquillaje', print: 'Copia A4' },
      },
      fr: {
        name: 'Séance portrait',
        description:
          'Une heure en studio avec un photographe. Dix photos retouchées suivent sous une semaine.',
        addOns: { 'make-up': 'Maquillage', print: 'Tirage A4' },
      },
      pt: {
        name: 'Ensaio de retrato',
        description: 'Uma hora no estúdio com um fotógrafo. Dez fotos editadas chegam em até uma semana.',
        addOns: { 'make-up': 'Maquiagem', print: 'Impressão A4' },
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
        description:
          'Ein Sturm, ein Schiffbruch und eine Insel voller Geister: Shakespeares Spätwerk an acht Abenden.\n\nZweieinhalb Stunden mit Pause.',
        ticketTypes: { adult: 'Erwachsene', child: 'Kind' },
      },
      es: {
        name: 'La tempestad',
        description:
          'Una tormenta, un naufragio y una isla llena de espíritus: Shakespeare, en ocho funciones.\n\nDos horas y media, con descanso.',
        ticketTypes: { adult: 'Adulto', child: 'Niño' },
      },
      fr: {
        name: 'La Tempête',
        description:
          'Un orage, un naufrage et une île peuplée d’esprits : Shakespeare, en huit soirées.\n\nDeux heures et demie, avec entracte.',
        ticketTypes: { adult: 'Adulte', child: 'Enfant' },
      },
      pt: {
        name: 'A Tempestade',
        description:
          'Uma tormenta, um naufrágio e uma ilha cheia de espíritos: Shakespeare, em oito noites.\n\nDuas horas e meia, com intervalo.',
        ticketTypes: { adult: 'Adulto', child: 'Criança' },
      },
    },
  },
};
